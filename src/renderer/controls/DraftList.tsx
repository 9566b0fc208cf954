import { EyeOff, FlaskConical, Plus } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import type { DraftSummary } from '../../shared/controls'
import { number } from '../../shared/format'
import { Button } from '../components/Button'
import { type Column, timeColumn } from '../components/DataTable'
import { Dialog } from '../components/Dialog'
import { Empty } from '../components/Empty'
import { TextField } from '../components/Field'
import { Page } from '../components/Page'
import { SearchTable } from '../components/SearchTable'
import { DocumentPicker } from '../library/Picker'
import { call } from '../state/engine'
import { useQuery } from '../state/query'
import { navigate } from '../state/route'
import { ChooseSet } from './ChooseSet'
import { versionLabel } from './labels'

const COLUMNS: Column<DraftSummary>[] = [
  { title: 'Name', cell: (draft) => draft.name },
  { title: 'Version', width: '160px', cell: (draft) => <span className="muted">{versionLabel(draft)}</span> },
  { title: 'Controls', width: '80px', numeric: true, cell: (draft) => number(draft.controls) },
  timeColumn('Started', (draft) => draft.createdAt),
]

function NewSet({ suggested, onClose }: { suggested: string; onClose: () => void }): ReactNode {
  const [name, setName] = useState(suggested)
  const [documents, setDocuments] = useState<string[]>([])
  const run = async (): Promise<void> =>
    navigate('controls', { draft: (await call('controls.create', { name, documents })).id })
  return (
    <Dialog
      title="New set of controls"
      wide
      onClose={onClose}
      submit={{ label: 'Create', run, disabled: documents.length === 0 || !name.trim() }}
    >
      <TextField label="Name" value={name} onChange={setName} />
      <DocumentPicker value={documents} onChange={setDocuments} />
      <p className="muted small">
        Choose five or more of the sort that the judge will see. Those with evidence allow more kinds of flaw.
      </p>
    </Dialog>
  )
}

export function DraftList(): ReactNode {
  const [dialog, setDialog] = useState<'new' | 'blind' | null>(null)
  const { data } = useQuery('controls.drafts', { limit: 1 })
  const close = (): void => setDialog(null)
  return (
    <Page
      title="Controls"
      actions={
        <>
          <Button icon={EyeOff} onClick={() => setDialog('blind')}>
            Judge a set blind…
          </Button>

          <Button variant="primary" icon={Plus} onClick={() => setDialog('new')}>
            New set…
          </Button>
        </>
      }
    >
      <SearchTable
        label="Sets of controls"
        query="controls.drafts"
        columns={COLUMNS}
        rowHeight={40}
        onOpen={({ id }) => navigate('controls', { draft: id })}
        searches="a name"
        welcome={
          <Empty
            icon={FlaskConical}
            title="Test a judge on pairs whose answer you know"
            actions={
              <Button variant="primary" onClick={() => setDialog('new')}>
                Choose documents…
              </Button>
            }
          >
            A control is one of your documents against a copy with one plausible error. Choose documents, generate flaws
            or write your own, and see whether they are as hard as the real task.
          </Empty>
        }
      />
      {dialog === 'new' && <NewSet suggested={`Controls ${(data?.total ?? 0) + 1}`} onClose={close} />}
      {dialog === 'blind' && (
        <ChooseSet title="Judge a set blind" onChoose={(blind) => navigate('controls', { blind })} onClose={close} />
      )}
    </Page>
  )
}
