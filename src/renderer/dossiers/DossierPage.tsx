import { ChevronDown, ChevronUp, Send } from 'lucide-react'
import { type CSSProperties, type ReactNode, useCallback, useMemo, useState } from 'react'
import type { DossierRow } from '../../shared/check-results'
import { count, number } from '../../shared/format'
import { OutcomeBadge } from '../components/Badge'
import { Button, IconButton } from '../components/Button'
import { PromptDialog } from '../components/Dialog'
import { Unavailable } from '../components/Empty'
import { Select } from '../components/Field'
import { Page } from '../components/Page'
import { Tabs } from '../components/Tabs'
import { call } from '../state/engine'
import { useHotkeys } from '../state/hotkeys'
import { useQuery } from '../state/query'
import { navigate } from '../state/route'
import { AxesPane } from './AxesPane'
import { DeliverDialog } from './DeliverDialog'
import { DossierText } from './DossierText'
import { EvidencePane } from './EvidencePane'
import { isSelected, neighbour, notesOf, type Selection } from './notes'

const PANES = { '--panes': 'minmax(0, 1fr) 340px' } as CSSProperties

function Reader({ run, row }: { run: string; row: DossierRow }): ReactNode {
  const dossier = row.id
  const notes = useMemo(() => notesOf(row), [row])
  const [selection, setSelection] = useState<Selection | null>(notes[0] ?? null)
  const [starts, setStarts] = useState([0])
  const [tab, setTab] = useState<'evidence' | 'axes'>('evidence')
  const [isReviewing, setReviewing] = useState(false)
  const at = starts.findLast((start) => start <= (selection?.start ?? 0))
  const { data: part } = useQuery('checks.part', { run, dossier, at }, { keep: true })
  const { data: summary } = useQuery('runs.get', { run })
  if (part && part.starts.length !== starts.length) setStarts(part.starts)

  const select = useCallback((next?: Selection) => {
    if (!next) return
    setSelection(next)
    setTab('evidence')
  }, [])
  const note = notes.find((candidate) => isSelected(candidate, selection))
  const figure = part?.figures.find(({ start, end }) => start === selection?.start && end === selection.end)
  const review = note && note.status !== 'disclosed' && summary?.signed === false ? () => setReviewing(true) : undefined
  const toFinding = (step: 1 | -1): void => select(neighbour(notes, selection, step))
  function toFigure(step: 1 | -1): void {
    const next = neighbour(part?.figures ?? [], selection, step)
    select(notes.find(({ start, end }) => start === next?.start && end === next.end) ?? next)
  }
  useHotkeys({
    j: () => toFinding(1),
    k: () => toFinding(-1),
    n: () => toFigure(1),
    p: () => toFigure(-1),
    m: () => review?.(),
  })

  return (
    <div className="split" style={PANES}>
      <div>
        <div className="toolbar">
          <span>
            {note
              ? `Finding ${number(notes.indexOf(note) + 1)} of ${number(notes.length)}`
              : count(notes.length, 'finding')}
          </span>
          <IconButton
            icon={ChevronUp}
            label="Previous finding (K)"
            disabled={notes.length === 0}
            onClick={() => toFinding(-1)}
          />
          <IconButton
            icon={ChevronDown}
            label="Next finding (J)"
            disabled={notes.length === 0}
            onClick={() => toFinding(1)}
          />
          <span className="grow muted truncate">
            {row.evidence === null
              ? 'No evidence, so no figure was traced'
              : `${number(row.figures.traced)} of ${count(row.figures.total, 'figure')} traced`}
          </span>
          {starts.length > 1 && (
            <Select
              aria-label="Part"
              value={String(at)}
              options={starts.map((start, index) => [String(start), `Part ${index + 1} of ${starts.length}`])}
              onChange={(start) => setSelection({ start: Number(start), end: Number(start) })}
            />
          )}
          <span className="muted small">
            <kbd>J</kbd> <kbd>K</kbd> findings &ensp;<kbd>N</kbd> <kbd>P</kbd> figures
          </span>
        </div>
        {part && <DossierText part={part} notes={notes} selection={selection} onSelect={select} />}
      </div>
      <aside aria-label="Evidence" className="evidence-pane">
        <Tabs
          label="Evidence"
          value={tab}
          onChange={setTab}
          tabs={[
            ['evidence', 'Evidence'],
            ['axes', `Axes (${row.axes.length})`],
          ]}
        />
        {tab === 'axes' ? (
          <AxesPane run={run} row={row} />
        ) : (
          <EvidencePane run={run} dossier={dossier} note={note} figure={figure} axes={row.axes} onReview={review} />
        )}
      </aside>
      {isReviewing && note && (
        <PromptDialog
          title={note.reason ? 'Have this finding stand again' : 'Mark this finding mistaken'}
          label="Reason"
          submitLabel={note.reason ? 'Have it stand' : 'Mark mistaken'}
          onSubmit={(reason) =>
            call('checks.review', {
              run,
              dossier,
              start: note.start,
              rule: note.rule,
              decision: note.reason ? 'stands' : 'mistaken',
              reason,
            })
          }
          onClose={() => setReviewing(false)}
        >
          <p className="prose">{note.message}</p>
          <p className="muted">
            Your reason stays on the record. A finding marked mistaken no longer rejects, and is counted on the report’s
            first page.
          </p>
        </PromptDialog>
      )}
    </div>
  )
}

/** One dossier, with its findings in the margin and its evidence beside it. */
export function DossierPage({ run, dossier }: { run: string; dossier: string }): ReactNode {
  const { data: row, error } = useQuery('checks.dossier', { run, dossier })
  const [isDelivering, setDelivering] = useState(false)
  if (!row) return <Unavailable what="dossier" error={error} />
  return (
    <Page
      title={dossier}
      subtitle={row.evidence && `against ${row.evidence}`}
      back={{ label: 'Back to the check', go: () => navigate('dossiers', { run }) }}
      actions={
        <>
          <OutcomeBadge outcome={row.outcome} />
          <Button icon={Send} onClick={() => setDelivering(true)}>
            Deliver…
          </Button>
        </>
      }
    >
      <Reader run={run} row={row} />
      {isDelivering && <DeliverDialog run={run} dossier={dossier} onClose={() => setDelivering(false)} />}
    </Page>
  )
}
