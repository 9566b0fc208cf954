import type { JudgmentsPreview } from '../../shared/trials'
import type { Judgment } from '../import/judgments'
import type { Row } from '../import/tables/table'
import { parseScores, patternReader } from './parse-reply'

const SAMPLE_SIZE = 500
const LONGEST_EXAMPLE = 400

/** How judges are commonly told to give a verdict, the most specific first. */
const COMMON_PATTERNS = [
  String.raw`\[\[(A|B|tie)\]\]`,
  String.raw`(?:winner|verdict|answer)\W{1,6}(A|B|tie)\b`,
  String.raw`Output \((a|b)\) is better`,
  String.raw`Output \((a|b)\)`,
  String.raw`\b(A|B) is better`,
  String.raw`^\W*(A|B|tie)\W*$`,
]
/** A more specific pattern is preferred while it reads this share of what the best one does. */
const NEARLY_ALL = 0.9

/** How the start of a log would be read, so that a missing or wrong pattern shows before it becomes a trial. */
export function previewJudgments(judgments: Iterable<Row<Judgment>>, pattern?: string): JudgmentsPreview {
  const sample = Iterator.from(judgments).take(SAMPLE_SIZE).toArray()
  const replies = sample.flatMap(({ value: { scores, winner, reply } }) =>
    scores === undefined && winner === undefined ? (reply ?? []) : [],
  )
  function readBy(candidate: string | undefined, among: string[]): number {
    const read = candidate === undefined ? undefined : patternReader(candidate)
    return among.filter((reply) => read?.(reply) ?? parseScores(reply, null)).length
  }
  const readable = readBy(pattern, replies)
  // Broken JSON has a "winner" too, and no pattern should repair it.
  const prose = replies.filter((reply) => !/\bscores\W{0,3}:/.test(reply))
  const counts = COMMON_PATTERNS.map((candidate) => readBy(candidate, prose))
  const most = Math.max(...counts)
  const enough = NEARLY_ALL * most
  return {
    calls: sample.length,
    raw: replies.length,
    readable,
    example: replies[0]?.slice(-LONGEST_EXAMPLE) ?? null,
    suggestion:
      readable < enough && 2 * most >= replies.length
        ? COMMON_PATTERNS[counts.findIndex((count) => count >= enough)]!
        : null,
  }
}
