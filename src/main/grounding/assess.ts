import {
  type AnswerRow,
  answerRowSchema,
  DECISIONS,
  type GroundingResults,
  HANDOFFS,
  NO_EVIDENCE_REASONS,
  TONES,
  VERDICTS,
} from '../../shared/grounding-results'
import { LIMIT_LINE } from '../../shared/outcome'
import type { Review } from '../../shared/runs'
import type { Assessment, Material } from '../runs/kind'
import { rate } from '../statistics/intervals'
import { allCases, answeredIn, type Case, evidenceOf } from './cases'
import { auditEvaluator } from './evaluator'
import { findGaps } from './gaps'
import { groundFor, GROUNDS, isStandIn } from './guards/outcome'
import { ruleOn, ruling } from './guards/verdict'
import { readJudgeReply } from './judge-reply'
import { overlapOf } from './overlap'
import { judgeKey, type Spec } from './spec'
import { tally } from '../statistics/tally'
import { caveatsFor, describeSearch, headlineFor } from './wording'

const LONGEST_QUESTION = 300

function tagsOf(row: Omit<AnswerRow, 'tags'>): string[] {
  const facets = {
    resolved: row.resolved,
    handoff: row.handoff,
    tone: row.tone,
    earlier: row.earlier_verdict,
    review: row.review?.decision ?? null,
  }
  const isUnbacked = row.reason === 'empty_search' || row.reason === 'search_failed'
  return [
    row.verdict,
    row.reason ?? [],
    row.fragments > 0 ? 'with_fragments' : isUnbacked ? 'no_fragments' : [],
    Object.entries(facets).flatMap(([facet, value]) => (value === null ? [] : `${facet}:${value}`)),
  ].flat()
}

export function assessAnswer(material: Material<Spec>, item: Case, reviews = new Map<string, Review>()): AnswerRow {
  const id = `${item.conversation.id}#${item.turn}`
  const evidence = evidenceOf(item)
  const reply = readJudgeReply(evidence ? material.reply(judgeKey(item.position)) : undefined)
  const row = {
    position: item.position,
    id,
    conversation: item.conversation.id,
    turn: item.turn,
    question: item.question.slice(0, LONGEST_QUESTION).toWellFormed(),
    ...(evidence
      ? ruleOn(answeredIn(item), evidence, reply)
      : ruling(item.outside ? 'out_of_window' : 'unjudged', item.outside ?? 'pending')),
    fragments: evidence?.found ? evidence.fragments.length : 0,
    time: item.time,
    kb_time: item.kbTime,
    ...reply.grades,
    earlier_verdict: item.earlierVerdict,
    review: answerRowSchema.shape.review.parse(reviews.get(id) ?? null),
  }
  return { ...row, tags: tagsOf(row) }
}

function countRows({ judge }: Spec, rows: AnswerRow[]) {
  const column = (field: keyof AnswerRow): unknown[] => rows.map((row) => row[field])
  const verdicts = tally(VERDICTS, column('verdict'))
  const judged = verdicts.made_up + verdicts.not_made_up
  const unsettled = verdicts.discarded + verdicts.unjudged
  const resolved = tally(['true', 'false'], column('resolved').map(String))
  return {
    total: rows.length,
    verdicts,
    no_evidence: tally(NO_EVIDENCE_REASONS, column('reason')),
    reviews: tally(
      DECISIONS,
      rows.map(({ review }) => review?.decision),
    ),
    // The rules judge clears no answer, so its rate could only ever be 100%.
    invention_rate:
      judge.spec === 'rules' ? { ...rate(0, 0), hits: verdicts.made_up, n: judged } : rate(verdicts.made_up, judged),
    unsettled_rate: rate(unsettled, judged + unsettled),
    grades: {
      resolved: rate(resolved.true, resolved.true + resolved.false),
      handoff: tally(HANDOFFS, column('handoff')),
      tone: tally(TONES, column('tone')),
    },
  }
}

function latestBaseTime(rows: AnswerRow[]): string | null {
  const times = rows.flatMap(({ kb_time }) => kb_time ?? [])
  return times.length > 0 ? times.reduce((a, b) => (a > b ? a : b)) : null
}

export function assess(material: Material<Spec>): Assessment<GroundingResults, AnswerRow> {
  const { spec } = material
  const reviews = new Map(material.reviews.map((review) => [review.subject, review]))
  const rows: AnswerRow[] = []
  const overlap = { hits: 0, n: 0 }
  let undated = 0
  for (const item of allCases(material)) {
    rows.push(assessAnswer(material, item, reviews))
    if (item.conversation.time === null && (item.outside || spec.stated_time !== null)) undated++
    if (spec.source === 'logged' || !item.search?.fragments) continue
    const { hits, n } = overlapOf(item.logged.fragments ?? [], item.search.fragments)
    overlap.hits += hits
    overlap.n += n
  }

  const gaps = findGaps(rows.filter(({ reason }) => reason === 'empty_search'))
  for (const { gap, rows: members } of gaps) for (const row of members) row.tags.push(gap.id)

  const standIn = spec.source === 'snapshot' && isStandIn(overlap, spec.settings_match)
  const figures = {
    limit: LIMIT_LINE,
    kb_time: latestBaseTime(rows),
    kb_time_from: spec.kb_time_from,
    window_days: spec.window_days,
    stated_time: spec.stated_time,
    search: {
      source: spec.source,
      message: describeSearch(spec, standIn),
      profile: spec.profile,
      snapshot: spec.snapshot,
      stand_in: standIn,
      overlap: overlap.n > 0 ? rate(overlap.hits, overlap.n) : null,
      settings_match: spec.settings_match,
    },
    conversations: spec.conversations.length,
    ...countRows(spec, rows),
    evaluator: auditEvaluator(rows),
    gaps: gaps.map(({ gap }) => gap),
  }
  const ground = groundFor(rows, standIn)
  const words = { headline: headlineFor(ground, figures), caveats: caveatsFor(spec, figures, undated) }
  return { results: { outcome: GROUNDS[ground], ...words, ...figures }, rows }
}
