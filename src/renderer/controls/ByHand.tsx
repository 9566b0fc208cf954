import { TextSelect } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import type { Draft, Flaw } from '../../shared/controls'
import type { Span } from '../../shared/quotes'
import { ErrorText } from '../components/Badge'
import { Button } from '../components/Button'
import { Empty } from '../components/Empty'
import { Select } from '../components/Field'
import { WordDiff } from '../components/Highlighted'
import { Scroll } from '../components/Page'
import { call } from '../state/engine'
import { attempt, notify } from '../state/notices'
import { useQuery } from '../state/query'
import { setParams, useParams } from '../state/route'
import { FlawDialog } from './FlawDialog'
import { kindLabel } from './labels'

/** A text area counts a CRLF as one character. */
function offsetIn(text: string, shown: number): number {
  let offset = shown
  for (let at = text.indexOf('\r\n'); at >= 0 && at < offset; at = text.indexOf('\r\n', at + 2)) offset++
  return offset
}

function Suggestions({
  draft,
  source,
  span,
  passage,
}: {
  draft: string
  source: string
  span: Span
  passage: string
}): ReactNode {
  const { data: suggestions, error } = useQuery('controls.suggest', { draft, source, ...span }, { keep: true })
  const [typing, setTyping] = useState(false)
  async function add(flaw: Flaw): Promise<void> {
    setParams({ control: (await call('controls.add', { draft, source, flaw })).id })
    notify({ text: 'Added to the set' })
  }
  return (
    <Scroll label="Suggested flaws">
      <Button onClick={() => setTyping(true)}>Type a flaw for this passage…</Button>
      <ErrorText error={error} />
      {suggestions?.length === 0 && (
        <p className="muted">The generator has no flaw here that it can show to be wrong. Select more, or type one.</p>
      )}
      {suggestions?.map(({ flaw, diff }) => (
        <button
          key={JSON.stringify(flaw.edits)}
          type="button"
          className="passage suggestion stack tight"
          onClick={() => attempt(() => add(flaw))}
        >
          <span className="row">
            <strong className="grow">{kindLabel(flaw.kind)}</strong>
            <span className="link small">Add</span>
          </span>
          <WordDiff parts={diff} />
          <span className="muted small">{flaw.why}</span>
        </button>
      ))}
      {typing && (
        <FlawDialog
          title="Type a flaw"
          draft={draft}
          source={source}
          flaw={{ kind: 'other', decidable_from: 'document', why: '', edits: [{ ...span, text: passage }] }}
          save={add}
          onClose={() => setTyping(false)}
        />
      )}
    </Scroll>
  )
}

function Sheet({ draft, source }: { draft: string; source: string }): ReactNode {
  const { data } = useQuery('controls.source', { draft, source })
  const [span, setSpan] = useState<Span | null>(null)
  if (!data) return null
  const { text } = data
  return (
    <div className="split by-hand">
      <div>
        {/* Not `readOnly`, which would take away the caret, and selecting by keyboard with it. */}
        <textarea
          className="sheet"
          aria-label="The document"
          aria-readonly
          value={text}
          onChange={() => {}}
          onBeforeInput={(event) => event.preventDefault()}
          onSelect={({ currentTarget: { selectionStart: from, selectionEnd: to } }) =>
            setSpan(from === to ? null : { start: offsetIn(text, from), end: offsetIn(text, to) })
          }
        />
      </div>
      <div>
        {span ? (
          <Suggestions draft={draft} source={source} span={span} passage={text.slice(span.start, span.end)} />
        ) : (
          <Empty icon={TextSelect} title="Select a passage">
            Drag over it, or use Shift and the arrow keys. Then add a suggested flaw, or type your own.
          </Empty>
        )}
      </div>
    </div>
  )
}

export function ByHand({ draft }: { draft: Draft }): ReactNode {
  const { source = draft.sources[0]!.id } = useParams()
  return (
    <>
      <div className="toolbar">
        <Select
          aria-label="Document"
          value={source}
          options={draft.sources.map(({ id, name }) => [id, name] as const)}
          onChange={(to) => setParams({ source: to })}
        />
      </div>
      <Sheet key={source} draft={draft.id} source={source} />
    </>
  )
}
