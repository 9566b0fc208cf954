import { type ReactNode, useEffect, useState } from 'react'
import type { ControlDetail, ControlFilter, Status } from '../../shared/controls'
import { capitalise, count, words } from '../../shared/format'
import { Badge, Callout, type Tone } from '../components/Badge'
import { HotkeyButton } from '../components/Button'
import { WordDiff } from '../components/Highlighted'
import { Scroll } from '../components/Page'
import { call } from '../state/engine'
import { attempt } from '../state/notices'
import { useQuery } from '../state/query'
import { setParams } from '../state/route'
import { FlawDialog } from './FlawDialog'
import { controlLabel } from './labels'

const TONES: Record<Status, Tone> = { unreviewed: 'grey', kept: 'blue', dropped: 'grey', proposed: 'amber' }

export const StatusBadge = ({ status }: { status: Status }): ReactNode => (
  <Badge tone={TONES[status]}>{capitalise(status)}</Badge>
)

const writer = (author: string): string =>
  author.startsWith('model:') ? `Written by a model, ${author.slice('model:'.length)}` : `By the ${author}`

function WholeEvidence({ draft, source }: { draft: string; source: string }): ReactNode {
  const [open, setOpen] = useState(false)
  const { data } = useQuery('controls.source', open ? { draft, source } : null)
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>All the evidence that the judge gets</summary>
      <pre>{data?.evidence}</pre>
    </details>
  )
}

function Change({ control, draft }: { control: ControlDetail; draft: string }): ReactNode {
  const { why, objection, passages, morePassages, baitPassage, proof, decidableFrom } = control
  return (
    <>
      {why && <p>{why}</p>}
      {objection && <Callout tone="amber">A judge might spot this without reading. {objection}</Callout>}
      {passages.map((diff, at) => (
        <div key={at} className="passage">
          <WordDiff parts={diff} />
        </div>
      ))}
      {morePassages > 0 && <p className="muted">And {count(morePassages, 'more passage')}.</p>}
      {baitPassage && (
        <section className="stack tight">
          <h3>Bait, on the {baitPassage.on === 'copy' ? 'flawed copy' : 'original'}</h3>
          <div className="passage prose">{baitPassage.text.trim()}</div>
        </section>
      )}
      {proof && (
        <section className="stack tight">
          <h3>The {decidableFrom} says</h3>
          <div className={`passage prose ${decidableFrom === 'evidence' ? 'mono' : ''}`}>{proof}</div>
        </section>
      )}
      {decidableFrom === 'evidence' && <WholeEvidence draft={draft} source={control.sourceId} />}
    </>
  )
}

/** One control of a list, with the keys that review it. */
export function ControlPane({ list, id }: { list: ControlFilter & { draft: string }; id: string }): ReactNode {
  const { draft } = list
  const { data: control, error } = useQuery('controls.control', { draft, id }, { keep: true })
  const [editing, setEditing] = useState(false)
  // Undo may take the open control away.
  useEffect(() => {
    if (error) setParams({ control: undefined })
  }, [error])

  const review = (status: 'kept' | 'dropped') => (): void =>
    attempt(async () => {
      const next = await call('controls.next', { ...list, id })
      await call('controls.review', { draft, ids: [id], status })
      if (next) setParams({ control: next })
    })
  const isFlaw = Boolean(control?.flaw)
  if (!control) return null

  return (
    <>
      <div className="toolbar wrap">
        <HotkeyButton hotkey="K" onClick={review('kept')}>
          Keep
        </HotkeyButton>
        <HotkeyButton hotkey="E" onClick={() => setEditing(true)} disabled={!isFlaw}>
          Edit…
        </HotkeyButton>
        <HotkeyButton hotkey="D" onClick={review('dropped')}>
          Drop
        </HotkeyButton>
        <span className="grow" />
        <StatusBadge status={control.status} />
      </div>
      <Scroll key={control.id} label="The control">
        <div>
          <h2>{controlLabel(control)}</h2>
          <p className="muted small">
            {control.source} · {writer(control.author)} ·{' '}
            {isFlaw ? `Decidable from the ${control.decidableFrom}` : capitalise(words(control.family))}
          </p>
        </div>
        <Change control={control} draft={draft} />
      </Scroll>
      {editing && control.flaw && (
        <FlawDialog
          title="Edit the flaw"
          draft={draft}
          source={control.sourceId}
          flaw={control.flaw}
          save={async (flaw) => setParams({ control: (await call('controls.edit', { draft, id, flaw })).id })}
          onClose={() => setEditing(false)}
        />
      )}
    </>
  )
}
