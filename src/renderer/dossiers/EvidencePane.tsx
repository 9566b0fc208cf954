import { Flag, MousePointerClick, Undo2 } from 'lucide-react'
import { type ReactNode, useEffect, useRef } from 'react'
import { type Axis, AXIS_STATE_LABELS, RULE_LABELS, type Trace } from '../../shared/check-results'
import { count } from '../../shared/format'
import { Badge, Callout, ErrorText } from '../components/Badge'
import { Button } from '../components/Button'
import { Empty } from '../components/Empty'
import { Scroll } from '../components/Page'
import { Facts } from '../components/Stat'
import { useQuery } from '../state/query'
import { type Note, NOTE_TONES } from './notes'

const VIA = { field: 'Value', text: 'In the text', count: 'Records', derived: 'Worked out as' }

interface Place {
  run: string
  dossier: string
}

/** The record that holds a path, with that field marked. */
function RecordTable({ path, ...place }: Place & { path: string }): ReactNode {
  const { data, error } = useQuery('checks.record', { ...place, path })
  const ref = useRef<HTMLTableRowElement>(null)
  useEffect(() => {
    ref.current?.scrollIntoView({ block: 'center' })
  }, [data])
  if (!data) return <ErrorText error={error} />
  return (
    <section className="stack tight">
      <h3>
        The record <code className="muted">{data.path}</code>
      </h3>
      <table className="table evidence-record">
        <tbody>
          {data.fields.map((field) => (
            <tr key={field.path} ref={field.path === path ? ref : undefined} aria-current={field.path === path}>
              <th scope="row">{field.name}</th>
              <td>{field.value}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {data.more > 0 && <p className="muted small">And {count(data.more, 'more field')}.</p>}
    </section>
  )
}

interface Props extends Place {
  note?: Note
  figure?: Trace
  axes: Axis[]
  /** Absent where the selection cannot be reviewed. */
  onReview?: () => void
}

function FindingCard({ note, onReview }: { note: Note } & Pick<Props, 'onReview'>): ReactNode {
  return (
    <>
      <div className="row">
        <Badge tone={NOTE_TONES[note.status]}>{RULE_LABELS[note.rule]}</Badge>
        <span className="grow" />
        {onReview && (
          <Button icon={note.reason ? Undo2 : Flag} title="M" onClick={onReview}>
            {note.reason ? 'Have it stand…' : 'Mark mistaken…'}
          </Button>
        )}
      </div>
      <p className="prose">{note.message}</p>
      {note.status === 'disclosed' && (
        <Callout tone="amber">This copy lists the figure as unsupported, so it does not reject.</Callout>
      )}
      {note.reason && <Callout>Marked mistaken: {note.reason}</Callout>}
    </>
  )
}

export function EvidencePane({ note, figure, axes, onReview, ...place }: Props): ReactNode {
  if (!note && !figure) {
    return (
      <Empty icon={MousePointerClick} title="Choose a figure">
        Click one to see its evidence. <kbd>J</kbd> and <kbd>K</kbd> go through the findings, <kbd>N</kbd> and{' '}
        <kbd>P</kbd> through every figure.
      </Empty>
    )
  }
  const source = figure?.source
  const axis = axes.find(({ name }) => name === source?.axis)
  const path = source?.path ?? note?.expected?.path
  return (
    <>
      <div className="padded stack selected-figure" aria-live="polite">
        <h2>{(note ?? figure)!.text}</h2>
        {note && <FindingCard note={note} onReview={onReview} />}
        {!note && !source && <p className="muted">There is no fetched evidence to trace this to.</p>}
        {source && (
          <Facts
            facts={{
              'Traces to': <code>{source.path}</code>,
              [VIA[source.via]]: source.value,
              Axis: axis && `${axis.name}: ${AXIS_STATE_LABELS[axis.state].toLowerCase()}`,
              Query: axis?.query && (
                <div className="truncate" title={axis.query}>
                  {axis.query}
                </div>
              ),
            }}
          />
        )}
      </div>
      {path && (
        <Scroll label="Evidence record">
          <RecordTable {...place} path={path} />
        </Scroll>
      )}
    </>
  )
}
