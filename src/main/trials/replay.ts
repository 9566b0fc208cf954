import { UserError } from '../../shared/errors'
import type { Reply } from '../../shared/replies'
import type { TrialRequest, TrialSpec } from '../../shared/trials'
import { isRecord } from '../import/json'
import type { Judgment } from '../import/judgments'
import { ColumnFinder } from '../import/tables/columns'
import type { Row } from '../import/tables/table'
import { saveReply } from '../runs/replies'
import { createRun } from '../runs/runs'
import { newId } from '../store/ids'
import type { Workspace } from '../store/workspace'
import { draftSpec, trialName } from './create'
import { trialKind } from './kind'
import { parseFields, parseScores, patternReader, winnerFrom } from './parse-reply'
import { callKey } from './plan'
import { previewJudgments } from './preview'

export interface Log {
  /** What to call the judge. */
  name: string
  judgments: Iterable<Row<Judgment>>
  pattern?: string
}

const SCORE_FIELDS = new ColumnFinder({ criterion: [], quote: [], quote_from: [], winner: [] })

const notASlot = (where: string, winner: string): UserError =>
  new UserError(`${where}: “winner” is “${winner}”, and must be A, B or tie.`)

/** A log's own fields are read as any file's are, in any letter case. A judge's raw reply is never touched. */
function tidyScore(score: unknown, where: string): unknown {
  if (!isRecord(score)) return score
  const fields = 'winner' in score ? {} : SCORE_FIELDS.find(Object.keys(score))
  const [criterion, quote, from, winner] = ['criterion', 'quote', 'quote_from', 'winner'].map(
    (field) => score[fields[field] ?? field],
  )
  if (typeof winner === 'string' && /^(?:left|right)$/i.test(winner)) throw notASlot(where, winner)
  const tidy = (value: unknown): unknown =>
    typeof value === 'string' ? (winnerFrom(value) ?? (value.trim().toLowerCase() || undefined)) : value
  return { ...score, criterion, quote, quote_from: tidy(from), winner: tidy(winner) }
}

function replyOf({ where, value: { scores, winner, reply, error } }: Row<Judgment>): Reply & { raw: boolean } {
  if (scores !== undefined) {
    const text = JSON.stringify(
      Array.isArray(scores) ? { scores: scores.map((score) => tidyScore(score, where)) } : scores,
    )
    return { status: 'answered', text, raw: false }
  }
  if (winner !== undefined) {
    const slot = winnerFrom(winner)
    if (!slot) throw notASlot(where, winner)
    return { status: 'answered', text: [slot, reply].filter(Boolean).join('\n\n'), raw: false }
  }
  return reply === undefined
    ? { status: 'failed', text: error ?? '', raw: true }
    : { status: 'answered', text: reply, raw: true }
}

/** Stores a log as a trial, all of it or none. The caller then assesses it. */
export function importLog(workspace: Workspace, request: TrialRequest, { name, judgments, pattern }: Log): string {
  const byPattern = pattern === undefined ? undefined : patternReader(pattern)
  return workspace.transaction(() => {
    const draft = draftSpec(workspace, { ...request, policy: { ...request.policy, stop: 'never' } })
    const positions = new Map(draft.plan.map(({ pair }, position) => [pair.id, position]))
    const calls: NonNullable<TrialSpec['recorded']>['calls'] = draft.plan.map(() => ({ left: [], right: [] }))
    const numbered = new Set<string>()
    const run = newId()
    let quoted = false
    let anyRead = false
    // The spec lists the calls, so the run's own row can only follow its replies.
    workspace.db.pragma('defer_foreign_keys = ON')

    for (const row of judgments) {
      const { pair_id, first, run: number } = row.value
      const position = positions.get(pair_id)
      if (position === undefined)
        throw new UserError(`${row.where}: there is no pair with the id “${pair_id}” in ${trialName(draft)}.`)
      const call = `${position} ${first} ${number}`
      if (number !== undefined && numbered.has(call)) {
        throw new UserError(
          `${row.where}: run ${number} of “${pair_id}” with ${first} first is repeated. Each run is a call of its own.`,
        )
      }
      numbered.add(call)
      const { raw, ...reply } = replyOf(row)
      const earlier = calls[position]![first]
      saveReply(workspace, run, callKey(position, first, earlier.length), reply)
      earlier.push({ run: number ?? earlier.length + 1, raw })
      if (quoted) continue
      const scores = raw ? (byPattern?.(reply.text) ?? parseScores(reply.text, null)) : parseFields(reply.text, null)
      anyRead ||= scores !== null
      quoted = scores?.some(({ quote }) => quote !== undefined) ?? false
    }

    const asked = request.criteria || request.rubric ? draft.rubric.criteria.map(({ id }) => id) : null
    const needed = anyRead ? null : previewJudgments(judgments, pattern).suggestion
    const spec: TrialSpec = {
      ...draft,
      judge: { spec: `recorded:${name}` },
      recorded: { pattern: pattern ?? null, criteria: asked, quoted, calls, ...(needed && { needs_pattern: needed }) },
      standing: { cleared_by: null, rejected_by: [] },
    }
    return createRun(workspace, trialKind, {
      id: run,
      name: request.name ?? trialName(spec),
      judge: spec.judge.spec,
      spec,
    })
  })
}
