import { FileSearch, Plus, SlidersHorizontal } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Button } from '../components/Button'
import { Empty } from '../components/Empty'
import { Page } from '../components/Page'
import { RunList } from '../runs/RunList'
import { useNewParam, useParams } from '../state/route'
import { CheckPage } from './CheckPage'
import { DossierPage } from './DossierPage'
import './dossiers.css'
import { NewCheckDialog } from './NewCheckDialog'
import { RulesDialog } from './RulesDialog'

function CheckList(): ReactNode {
  const document = useNewParam()
  const [dialog, setDialog] = useState<'new' | 'rules' | null>(document ? 'new' : null)
  const close = (): void => setDialog(null)
  return (
    <Page
      title="Dossiers"
      actions={
        <>
          <Button icon={SlidersHorizontal} onClick={() => setDialog('rules')}>
            Rules…
          </Button>
          <Button icon={Plus} variant="primary" onClick={() => setDialog('new')}>
            New check…
          </Button>
        </>
      }
    >
      <RunList
        kind="check"
        welcome={
          <Empty
            icon={FileSearch}
            title="Check a dossier against its evidence"
            actions={
              <Button variant="primary" onClick={() => setDialog('new')}>
                Choose dossiers…
              </Button>
            }
          >
            Rules trace each figure to the record that its sentence is about, and find claims that rest on failed
            fetches, samples that go unmentioned and pipeline residue. No model takes part.
          </Empty>
        }
      />
      {dialog === 'new' && <NewCheckDialog document={document} onClose={close} />}
      {dialog === 'rules' && <RulesDialog onClose={close} />}
    </Page>
  )
}

export function DossiersScreen(): ReactNode {
  const { run, dossier } = useParams()
  if (!run) return <CheckList />
  return dossier ? (
    <DossierPage key={`${run} ${dossier}`} run={run} dossier={dossier} />
  ) : (
    <CheckPage key={run} run={run} />
  )
}
