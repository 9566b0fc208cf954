import { otherSide, type Pair, type Side } from '../../shared/pairs'
import type { QuoteClass } from '../../shared/quotes'
import type { Reply, UnusableReason } from '../../shared/replies'
import { ACCURACY, type Rubric } from '../../shared/rubric'
import type { SourceName, TrialSpec } from '../../shared/trials'
import type { Material } from '../runs/kind'
import { classifyQuote, isKept, Source } from '../text/quotes'
import { type ParsedScore, parseFields, parseScores, patternReader } from './parse-reply'
import { callsOf, type TrialCall } from './plan'
import type { ShownPair } from './shown'
import type { Vote } from './verdicts'

export interface CheckedQuote {
  source: Source
  class: QuoteClass
  /** Where the judge says that it is from. */
  named: SourceName[]
}

export interface ReadScore {
  criterion: string
  winner: ParsedScore['winner']
  vote: Vote
  /** Null where the judge was not asked to quote. */
  quote: CheckedQuote | null
  kept: boolean
  /** False where the pair is a control that another criterion decides. */
  decides: boolean
}

export interface ReadCall extends TrialCall {
  reply: Reply
  unusable: UnusableReason | null
  scores: ReadScore[]
}

/** The criterion that alone decides a control, in lower case. */
export function decidingCriterion(
  { expected, criterion }: Pick<Pair, 'expected' | 'criterion'>,
  rubric: Rubric,
): string | null {
  const named = expected && criterion?.trim().toLowerCase()
  if (!named) return null
  return named === ACCURACY && rubric.accuracy ? rubric.accuracy.toLowerCase() : named
}

function checkQuote({ quote = '', from }: ParsedScore, first: Side, sources: ShownPair['sources']): CheckedQuote {
  const named: SourceName[] = from
    ? [({ A: first, B: otherSide(first), evidence: 'evidence' } as const)[from]]
    : ['left', 'right']
  const others = (['left', 'right', 'evidence'] as const).filter((name) => !named.includes(name))
  const present = (names: SourceName[]): Source[] =>
    names.map((name) => sources[name]).filter((source) => source !== undefined)
  const source = new Source(quote)
  return { source, named, class: classifyQuote(source, present(named), present(others)) }
}

/** Parses a pair's stored replies and checks their quotes. Calls with no stored reply are left out. */
export function callReader({
  spec,
  reply: storedReply,
}: Material<TrialSpec>): (position: number, shown: ShownPair) => ReadCall[] {
  const { recorded, rubric, policy } = spec
  const asked = recorded ? recorded.criteria : rubric.criteria.map(({ id }) => id)
  const byPattern = recorded?.pattern ? patternReader(recorded.pattern) : null
  const askedToQuote = recorded?.quoted ?? true
  const parse = (text: string, raw: boolean): ParsedScore[] | null =>
    raw ? (byPattern?.(text) ?? parseScores(text, asked)) : parseFields(text, asked)

  return (position, { pair, sources }) => {
    const deciding = decidingCriterion(pair, rubric)
    // Runs tend to repeat their quotes.
    const checked = new Map<string, CheckedQuote>()

    function readScore(score: ParsedScore, first: Side): ReadScore {
      const { criterion, winner } = score
      let quote: CheckedQuote | null = null
      if (askedToQuote && criterion !== null) {
        const key = `${score.from ? first + score.from : ''}\n${score.quote ?? ''}`
        checked.set(key, (quote = checked.get(key) ?? checkQuote(score, first, sources)))
      }
      return {
        criterion: criterion ?? 'overall',
        winner,
        vote: winner === 'tie' ? 'tie' : winner === 'A' ? first : otherSide(first),
        quote,
        kept: quote === null || isKept(quote.class, policy.strict_quotes),
        decides: deciding === null || criterion === null || criterion.toLowerCase() === deciding,
      }
    }

    return callsOf(spec, position).flatMap((call): ReadCall[] => {
      const reply = storedReply(call.key)
      if (!reply) return []
      if (reply.status !== 'answered') return [{ ...call, reply, unusable: reply.status, scores: [] }]
      const scores = parse(reply.text, call.raw)
      return [
        {
          ...call,
          reply,
          unusable: scores ? null : 'unparsed',
          scores: (scores ?? []).map((score) => readScore(score, call.first)),
        },
      ]
    })
  }
}
