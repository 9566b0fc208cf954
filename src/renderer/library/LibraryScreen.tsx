import { FilePlus, FolderPlus, Library } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { number } from '../../shared/format'
import { DOCUMENT_EXTENSIONS } from '../../shared/library'
import { TABLE_EXTENSIONS } from '../../shared/tables'
import { Button } from '../components/Button'
import { Empty } from '../components/Empty'
import { Page } from '../components/Page'
import { PageTabs } from '../components/Tabs'
import { call, host } from '../state/engine'
import { useHotkeys } from '../state/hotkeys'
import { attempt } from '../state/notices'
import { useQuery } from '../state/query'
import { navigate, setParams, useParams } from '../state/route'
import { Documents } from './Documents'
import { DropZone } from './DropZone'
import { chooseFolder, importDocuments, importPairs } from './importing'
import { PairSetPage } from './PairSetPage'
import { PairSets } from './PairSets'
import { runSample } from './sample'

const chooseFiles = (): Promise<string[]> =>
  host('dialog.open', {
    title: 'Import documents or pairs',
    pick: 'files',
    extensions: [...new Set([...DOCUMENT_EXTENSIONS, ...TABLE_EXTENSIONS])],
  })

/** Imports whatever the files hold, and shows it. */
async function importAny(paths: string[]): Promise<void> {
  if (paths.length === 0) return
  const sorted = await call('library.sortFiles', { paths })
  const [document] = await importDocuments(sorted.documents)
  if (document) setParams({ tab: 'documents', document })
  const sets = await importPairs(sorted.pairs)
  if (sets.length > 0) setParams({ tab: 'pairs' })
}

function Shelves(): ReactNode {
  const params = useParams()
  const documents = useQuery('library.documents', { limit: 1 })
  const sets = useQuery('library.pairSets', { limit: 1 })
  const [busy, setBusy] = useState(false)
  const add = (paths: string[] | Promise<string[]>): void =>
    attempt(async () => {
      const chosen = await paths
      setBusy(true)
      await importAny(chosen).finally(() => setBusy(false))
    })
  useHotkeys({ i: () => add(chooseFiles()) })

  const importButtons = (
    <>
      <Button icon={FolderPlus} disabled={busy} onClick={() => add(chooseFolder())}>
        Import folder…
      </Button>
      <Button icon={FilePlus} variant="primary" busy={busy} onClick={() => add(chooseFiles())}>
        Import files…
      </Button>
    </>
  )

  function content(): ReactNode {
    if (documents.error) return <Empty title="The workspace could not be read">{documents.error}</Empty>
    if (!documents.data || !sets.data) return null
    const totals = { documents: documents.data.total, pairs: sets.data.total }
    const tab = params.tab ?? (totals.documents === 0 && totals.pairs > 0 ? 'pairs' : 'documents')
    const tabs = [
      ['documents', `Documents (${number(totals.documents)})`],
      ['pairs', `Sets of pairs (${number(totals.pairs)})`],
    ] as const
    return (
      <>
        <PageTabs label="Library" tabs={tabs} value={tab} />
        {tab === 'pairs' ? (
          <PairSets documents={totals.documents} />
        ) : totals.documents > 0 ? (
          <Documents />
        ) : (
          <Empty
            icon={Library}
            title="Drop files or folders here"
            actions={
              <>
                <Button variant="primary" onClick={() => add(chooseFiles())}>
                  Choose files…
                </Button>
                <Button onClick={() => attempt(runSample)}>Run the sample audit</Button>
              </>
            }
          >
            Documents may be Markdown, text, HTML, DOCX, PDF or JSON, and NAME.evidence.json comes along with NAME.md.
            Pairs may be CSV, TSV, XLSX, JSON or JSON Lines.
          </Empty>
        )}
      </>
    )
  }

  return (
    <DropZone className="fill" hint="Drop to import" onDrop={add}>
      <Page title="Library" subtitle={busy && <output>Importing…</output>} actions={importButtons}>
        {content()}
      </Page>
    </DropZone>
  )
}

export function LibraryScreen(): ReactNode {
  const { set } = useParams()
  return set ? <PairSetPage key={set} set={set} onBack={() => navigate('library', { tab: 'pairs' })} /> : <Shelves />
}
