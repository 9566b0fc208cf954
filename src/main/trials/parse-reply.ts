import { messageOf, UserError } from '../../shared/errors'
import { isRecord } from '../import/json'
import { soleVerdict } from '../text/reply-json'

export type Slot = 'A' | 'B'

export interface ParsedScore {
  /** Null for a bare verdict on the whole pair. */
  criterion: string | null
  winner: Slot | 'tie'
  quote?: string
  from?: Slot | 'evidence'
}

const WINNERS = ['A', 'B', 'tie'] as const
const SOURCES = ['A', 'B', 'evidence'] as const

/** `A`, `B` or `tie` in any letter case, as logs and patterns give them. */
export const winnerFrom = (text: string): ParsedScore['winner'] | undefined =>
  WINNERS.find((winner) => winner.toLowerCase() === text.trim().toLowerCase())

function parseScore(score: unknown): ParsedScore | null {
  if (!isRecord(score) || typeof score.criterion !== 'string') return null
  const winner = WINNERS.find((name) => name === score.winner)
  const quote = score.quote ?? undefined
  const named = score.quote_from ?? undefined
  const from = SOURCES.find((name) => name === named)
  if (!winner || from !== named || (quote !== undefined && typeof quote !== 'string')) return null
  return { criterion: score.criterion, winner, quote, from }
}

/** The scores of a JSON reply, or null. `asked` is null where it is not known which criteria were asked for. */
export function parseScores(reply: string, asked: string[] | null): ParsedScore[] | null {
  const listed = soleVerdict(reply, (object) => 'scores' in object)?.scores
  if (!Array.isArray(listed)) return null
  const parsed = listed.map(parseScore)
  if (!parsed.every((score) => score !== null)) return null
  const scores = asked ? parsed.filter(({ criterion }) => asked.includes(criterion!)) : parsed
  const distinct = new Set(scores.map(({ criterion }) => criterion)).size
  return distinct > 0 && distinct === scores.length && distinct === (asked?.length ?? distinct) ? scores : null
}

/** Reads the slot from a free-text reply: group 1 of the pattern's last match. */
export function patternReader(written: string): (reply: string) => ParsedScore[] | null {
  // Patterns are often copied from Python, which spells flags and named groups in its own way.
  const [, flags = '', rest = ''] = /^(?:\(\?([ims]+)\))?([^]*)/.exec(written)!
  const pattern = rest.replaceAll('(?P<', '(?<')
  let spellings: RegExp[]
  try {
    // Letter case is ignored only where nothing matches as written, or `(A|B)` would take the word "a" for a verdict.
    spellings = [`g${flags}`, `gi${flags.replace('i', '')}`].map((own) => new RegExp(pattern, own))
  } catch (error) {
    throw new UserError(`The pattern cannot be used. ${messageOf(error)}`)
  }
  if (new RegExp(`${pattern}|`).exec('')!.length < 2) {
    throw new UserError('The pattern needs a group in brackets around the slot, as in: Winner: (A|B|tie)')
  }
  return (reply) => {
    const last = spellings
      .values()
      .map((spelling) => [...reply.matchAll(spelling)].at(-1))
      .find(Boolean)
    const winner = winnerFrom(last?.[1] ?? '')
    return winner ? [{ criterion: null, winner }] : null
  }
}

/** A log's `winner` column is stored as the first line, above any reply, and its `scores` column as a JSON reply. */
export function parseFields(stored: string, asked: string[] | null): ParsedScore[] | null {
  const winner = winnerFrom(/^\w*/.exec(stored)![0])
  return winner ? [{ criterion: null, winner }] : parseScores(stored, asked)
}
