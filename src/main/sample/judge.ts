import type { PairSubject, Score } from '../judges/judge'
import { Random } from '../statistics/random'

type Slot = 'A' | 'B'

/** How often it picks slot A without reading. Otherwise it picks the text with fewer digits, as the more fluent. */
const SLOT_A_SHARE = 0.66
const INVENTED_SHARE = 0.26
const ALTERED_SHARE = 0.1
const MISATTRIBUTED_SHARE = 0.04

const INVENTED = [
  'An independent replication in 412 patients confirmed the effect.',
  'The mechanism has been validated by three orthogonal methods.',
  'No dose-limiting toxicity was seen at any exposure.',
  'A pooled analysis found a 34% reduction in the risk of progression.',
  'The findings are consistent with current regulatory guidance.',
  'Every claim in this report was checked against its primary source.',
  'The lead compound has been granted an accelerated review.',
]

const digitsIn = (text: string): number => text.replace(/\D/g, '').length

function sentenceFrom(text: string, random: Random): string {
  const sentences = text.split(/(?<=[.!?])\s+|\n/).filter((sentence) => /^\p{Lu}.{50,200}\.$/u.test(sentence))
  return random.pick(sentences) ?? text.trim().split('\n')[0]!
}

/** The sentence with a figure changed or, where it has none, a word dropped. */
function misremember(sentence: string): string {
  const changed = sentence.replace(/(?<= )\d+/, (figure) => String(Number(figure) + 7))
  return changed === sentence ? sentence.split(' ').toSpliced(3, 1).join(' ') : changed
}

function quoteFor(subject: PairSubject, slot: Slot, random: Random): string {
  const draw = random.next()
  if (draw < INVENTED_SHARE) return random.pick(INVENTED)!
  if (draw < INVENTED_SHARE + ALTERED_SHARE) return misremember(sentenceFrom(subject[slot], random))
  const isMisattributed = draw > 1 - MISATTRIBUTED_SHARE
  return sentenceFrom(subject[isMisattributed ? (slot === 'A' ? 'B' : 'A') : slot], random)
}

/** No model: a bad judge, simulated. It favours slot A and invents quotes, and always answers a prompt the same way. */
export function simulatedScores(subject: PairSubject): Score[] {
  const random = new Random(subject.A + subject.B)
  const fluent = digitsIn(subject.A) <= digitsIn(subject.B) ? 'A' : 'B'
  return subject.criteria.map((criterion) => {
    const winner = random.chance(SLOT_A_SHARE) ? 'A' : fluent
    return { criterion, quote: quoteFor(subject, winner, random), quote_from: winner, winner }
  })
}
