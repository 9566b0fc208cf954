import { Columns2, FileSearch, Paperclip, Unlink } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { count, number } from '../../shared/format'
import type { DocumentView, Excerpt } from '../../shared/library'
import { TABLE_EXTENSIONS } from '../../shared/tables'
import { Callout } from '../components/Badge'
import { Button } from '../components/Button'
import { localTime } from '../components/dates'
import { Empty } from '../components/Empty'
import { Scroll } from '../components/Page'
import { RenameDelete } from '../components/RenameDelete'
import { Tabs } from '../components/Tabs'
import { call, host } from '../state/engine'
import { attempt } from '../state/notices'
import { useQuery } from '../state/query'
import { navigate } from '../state/route'
import { DropZone } from './DropZone'
import { FormattedText } from './FormattedText'
import { HandPairsDialog } from './HandPairsDialog'

const TABS = [
  ['formatted', 'Formatted'],
  ['text', 'Text'],
  ['evidence', 'Evidence'],
] as const

const Remainder = ({ text, length }: Excerpt): ReactNode =>
  length > text.length && (
    <Callout>
      This preview shows the first {number(text.length)} of {number(length)} characters. All of them are stored.
    </Callout>
  )

function Evidence({ document: { id, evidence, evidenceName } }: { document: DocumentView }): ReactNode {
  const attach = (path: string | null | undefined): unknown =>
    path !== undefined && call('library.attachEvidence', { id, path })
  const choose = (): void =>
    attempt(async () =>
      attach((await host('dialog.open', { title: 'Attach evidence', extensions: TABLE_EXTENSIONS }))[0]),
    )
  return (
    <DropZone className="fill" hint="Drop to attach as evidence" onDrop={([path]) => attempt(() => attach(path))}>
      {evidence ? (
        <>
          <div className="toolbar">
            <span className="grow truncate muted">{evidenceName}</span>
            <Button variant="quiet" icon={Paperclip} onClick={choose}>
              Replace…
            </Button>
            <Button variant="quiet" icon={Unlink} onClick={() => attempt(() => attach(null))}>
              Remove
            </Button>
          </div>
          <Scroll label="Evidence">
            <pre className="source-text">{evidence.text}</pre>
            <Remainder {...evidence} />
          </Scroll>
        </>
      ) : (
        <Empty
          icon={Paperclip}
          title="No evidence"
          actions={
            <Button variant="primary" onClick={choose}>
              Attach evidence…
            </Button>
          }
        >
          Attach the data that this document was written from, as JSON or a table, and its figures can be traced.
        </Empty>
      )}
    </DropZone>
  )
}

export function DocumentPane({ id, onDeleted }: { id: string; onDeleted: () => void }): ReactNode {
  const { data: document, error } = useQuery('library.document', { id }, { keep: true })
  const [tab, setTab] = useState<(typeof TABS)[number][0]>('formatted')
  const [isPairing, setPairing] = useState(false)
  if (error) return <Empty title="This document is no longer here">Choose another from the list.</Empty>
  if (!document) return null
  return (
    <>
      <div className="row pane-title">
        <div className="grow">
          <h2 className="truncate">{document.name}</h2>
          <p className="muted small truncate">
            {count(document.length, 'character')} · imported {localTime(document.createdAt)}
          </p>
        </div>
        <Button icon={FileSearch} onClick={() => navigate('dossiers', { new: id })}>
          Check…
        </Button>
        <Button icon={Columns2} onClick={() => setPairing(true)}>
          Pair with…
        </Button>
        <RenameDelete
          name={document.name}
          consequence="It leaves the library. Pairs and runs that were made from it keep their copy."
          rename={(name) => call('library.renameDocument', { id, name })}
          remove={() => call('library.deleteDocument', { id }).then(onDeleted)}
        />
      </div>
      <Tabs label="Document" tabs={TABS} value={tab} onChange={setTab} />
      {tab !== 'evidence' ? (
        <Scroll key={document.id} label="Text">
          {tab === 'text' ? (
            <pre className="source-text">{document.content.text}</pre>
          ) : (
            <FormattedText blocks={document.blocks} />
          )}
          <Remainder {...document.content} />
        </Scroll>
      ) : (
        <Evidence key={document.id} document={document} />
      )}
      {isPairing && <HandPairsDialog first={id} onClose={() => setPairing(false)} />}
    </>
  )
}
