import { type ReactNode, useState } from 'react'
import type { Draft } from '../../shared/controls'
import { capitalise, count, list, number } from '../../shared/format'
import { Badge } from '../components/Badge'
import { Button, Link } from '../components/Button'
import { Dialog } from '../components/Dialog'
import { Card, Scroll } from '../components/Page'
import { DocumentPicker } from '../library/Picker'
import { call } from '../state/engine'
import { showControls } from './filter'
import { kindLabel } from './labels'

const MOST_NAMED = 3

function AddDocuments({ draft, onClose }: { draft: string; onClose: () => void }): ReactNode {
  const [documents, setDocuments] = useState<string[]>([])
  const run = (): Promise<void> => call('controls.addDocuments', { draft, documents })
  return (
    <Dialog title="Add documents" onClose={onClose} submit={{ label: 'Add', run, disabled: documents.length === 0 }}>
      <DocumentPicker value={documents} onChange={setDocuments} />
    </Dialog>
  )
}

/** What a set is made from, what it holds, and what could not be made. */
export function Makeup({ draft: { id, sources, kinds, skipped } }: { draft: Draft }): ReactNode {
  const [adding, setAdding] = useState(false)
  const naming = (documents: string[]): string =>
    documents.length > MOST_NAMED ? `${documents.length} of ${count(sources.length, 'document')}` : list(documents)
  return (
    <Scroll label="Documents and kinds" className="padded columns">
      <div className="stack">
        <Card title="Documents" note="A judge can be cleared only on controls from five or more.">
          <div className="stack tight">
            {sources.map((source) => (
              <p key={source.id} className="row">
                <span className="truncate grow">{source.name}</span>
                {source.hasEvidence && <Badge>With evidence</Badge>}
              </p>
            ))}
          </div>
          <Button onClick={() => setAdding(true)}>Add documents…</Button>
        </Card>
        {skipped.length > 0 && (
          <Card title="Skipped" note="The generator never forces a kind on a document that it does not fit.">
            {skipped.map(({ kind, needs, documents }) => (
              <div key={kind}>
                <p>
                  <strong>{kindLabel(kind)}</strong> needs {needs}.
                </p>
                <p className="muted small" title={list(documents)}>
                  Not made from {naming(documents)}
                </p>
              </div>
            ))}
          </Card>
        )}
      </div>
      <Card title="In the set" note={kinds.length === 0 && 'Nothing yet. Generate controls, or write one by hand.'}>
        <table className="table">
          <tbody>
            {kinds.map(({ family, kind, count: controls }) => (
              <tr key={family + kind}>
                <th scope="row">{kindLabel(kind)}</th>
                <td className="muted">{capitalise(family)}</td>
                <td className="numeric">
                  <Link onClick={() => showControls({ kind })}>{number(controls)}</Link>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </Card>
      {adding && <AddDocuments draft={id} onClose={() => setAdding(false)} />}
    </Scroll>
  )
}
