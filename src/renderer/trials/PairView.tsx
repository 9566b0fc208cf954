import { type ReactNode, useState } from 'react'
import { capitalise, words } from '../../shared/format'
import { otherSide, type Side, SIDES } from '../../shared/pairs'
import type { CallDetail, PairDetail, ScoreDetail, SourceName } from '../../shared/trials'
import { Badge } from '../components/Badge'
import { Button } from '../components/Button'
import type { Mark } from '../components/Highlighted'
import { Scroll } from '../components/Page'
import { type TextPane, TextPanes } from '../components/TextPanes'
import { ScoreList } from './ScoreList'

/** The call and score that the filter is about, so that a number leads straight to what is behind it. */
function firstMatch(calls: CallDetail[], tags: string[]): { call: number; score: number } {
  const scoreMatches = (score: ScoreDetail): boolean =>
    tags.includes(`quote:${score.class}`) ||
    (!score.kept && (tags.includes('discards') || tags.includes(`discards:${score.criterion}`)))
  const call = calls.findIndex(
    ({ unusable, scores }) =>
      scores.some(scoreMatches) || (unusable && (tags.includes('unusable') || tags.includes(`call:${unusable}`))),
  )
  return { call: Math.max(0, call), score: Math.max(0, calls[call]?.scores.findIndex(scoreMatches) ?? 0) }
}

function roleOf({ control }: PairDetail['row']): string {
  if (!control) return 'Task pair'
  const answer = control.expected === 'tie' ? 'the two are equivalent' : `${control.expected} is better`
  return `${control.difficulty === 'hard' ? 'Hard' : 'Easy'} control${control.kind ? ` (${words(control.kind)})` : ''}: ${answer}`
}

export function PairView({
  detail: { row, task, texts, authors, calls },
  tags,
}: {
  detail: PairDetail
  tags: string[]
}): ReactNode {
  const [chosen, choose] = useState(() => firstMatch(calls, tags))
  const call = calls[chosen.call]
  if (!call) return null

  const marksIn = (source: SourceName): Mark[] =>
    call.scores.flatMap(({ found, kept }, index) =>
      found?.source === source ? { ...found, tone: kept ? undefined : 'red', current: index === chosen.score } : [],
    )
  const quotesEvidence = call.scores[chosen.score]?.found?.source === 'evidence'
  const pane = (title: string, source: SourceName): TextPane => ({
    title,
    text: texts[source] ?? '',
    marks: marksIn(source),
  })
  const slot = (title: string, side: Side): TextPane => ({
    ...pane(title, side),
    note: `${side} document${authors[side] ? ` · ${authors[side]}` : ''}`,
  })
  const panes = [slot('Slot A', call.first), slot('Slot B', otherSide(call.first))]
  if (quotesEvidence) panes.push({ ...pane('Evidence', 'evidence'), mono: true })

  return (
    <>
      <div className="toolbar pair-calls">
        <div className="grow">
          <h2 className="truncate">{row.id}</h2>
          <p className="muted small truncate">{roleOf(row)}</p>
        </div>
        {SIDES.map((first) => (
          <div key={first} className="row tight" role="group" aria-label={`Runs with ${first} in slot A`}>
            <span className="muted small nowrap">{capitalise(first)} in A</span>
            {calls.every((each) => each.first !== first) && <Badge tone="amber">Missing</Badge>}
            {calls.map(
              (each, index) =>
                each.first === first && (
                  <Button
                    key={index}
                    className="icon"
                    aria-label={`Run ${each.run}`}
                    title={`Run ${each.run}`}
                    aria-pressed={each === call}
                    onClick={() => choose({ call: index, score: 0 })}
                  >
                    {each.run}
                  </Button>
                ),
            )}
          </div>
        ))}
      </div>
      <div className="pair-scores">
        <Scroll label="Scores" className="stack tight">
          {task && (
            <details>
              <summary className="truncate">Task: {task.slice(0, 200)}</summary>
              <p className="prose">{task}</p>
            </details>
          )}
          <ScoreList call={call} current={chosen.score} onChoose={(score) => choose({ ...chosen, score })} />
        </Scroll>
      </div>
      <TextPanes panes={panes} />
    </>
  )
}
