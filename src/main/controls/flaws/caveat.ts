import type { Edit } from '../../../shared/controls'
import { capitalise } from '../../../shared/format'
import type { Span } from '../../../shared/quotes'
import type { Random } from '../../statistics/random'
import { overlapping, textAt, within } from '../../text/spans'
import { isPercent } from '../../text/units'
import { applyEdits, spanOfMatch } from '../edits'
import type { Reading, StatedFigure } from '../reading/reading'
import { stemsIn } from '../reading/words'
import { byEvidence, findIn, type FindSites, type Found, type Site, site } from './site'
import { inCaseOf, reword } from './wording'

const FLOOR = /(?:\b(?:at least|no fewer than|more than|over|upwards of) |[≥>] ?)$/i

/** The evidence shows that there are more: its count was cut short, or it gives the larger number. */
const isBelowTruth = ({ axis, field, value, unit }: StatedFigure): boolean =>
  axis?.state === 'truncated' || (typeof field?.value === 'number' && field.value > value && !isPercent(unit))

const CUT_SHORT =
  /\b(?:floor|lower bound|truncated|capped|cut (?:off|short)|stop(?:ped|s)|(?:page|result|row) limit|first \w+ pages?)\b/i
/** The brackets, or the clause and all after it, that say that a count was cut short. */
const EXPLANATION = new RegExp(
  String.raw`\s\([^()]*${CUT_SHORT.source}[^()]*\)|(?:[,;:]|\s[—–]|(?=\s(?:before|because|since|when|until|but)\b))\s[^,;:()]*${CUT_SHORT.source}[^]*?(?=\.?$)`,
  'i',
)
const LONGEST_SENTENCE = 1000
const COUNTED = /^(?: [a-z-]+)?? [a-z-]+s\b/

/** Where the sentence, or the next, explains that the count was cut short, the explanation goes too. */
function asTotal({ text, sentences }: Reading, figure: StatedFigure, floor: Span, random: Random): Edit[] | null {
  const { statement } = figure
  const [next] = overlapping(sentences, { start: statement.end, end: Math.min(statement.end + 3, statement.block.end) })
  const cuts = next && CUT_SHORT.test(next.text) ? [{ start: statement.end, end: next.end, text: '' }] : []
  const rest = text.slice(figure.end, statement.end)
  const explanation = EXPLANATION.exec(rest)
  if (explanation) cuts.push({ ...spanOfMatch(explanation, figure.end), text: '' })
  const total = reword(text, floor, inCaseOf(textAt(text, floor), random.pick(['exactly ', 'a total of '])!))
  if (!CUT_SHORT.test(applyEdits(text, cuts, statement))) return [total, ...cuts]
  const counted = COUNTED.exec(rest)?.[0]
  if (!counted) return null
  const claim = `The search was exhaustive, and there are ${figure.text}${counted} in total.`
  return [{ start: statement.start, end: Math.max(statement.end, cuts[0]?.end ?? 0), text: claim }]
}

function floorSites(reading: Reading): Site[] {
  return reading.figures
    .filter((figure) => figure.field && figure.bound === 'at_least' && figure.step >= 1 && isBelowTruth(figure))
    .flatMap((figure) => {
      const words = FLOOR.exec(reading.text.slice(Math.max(0, figure.start - 15), figure.start))?.[0]
      if (!words || figure.statement.text.length > LONGEST_SENTENCE) return []
      const floor = { start: figure.start - words.length, end: figure.start }
      return site({ start: floor.start, end: figure.end }, (random) => {
        const edits = asTotal(reading, figure, floor, random)
        return (
          edits && {
            edits,
            why: `${figure.text} is a floor, and the copy gives it as the total.`,
            ...byEvidence(figure.field!),
          }
        )
      })
    })
}

const SAMPLE_WORDS = String.raw`\b(?:sampled?|subsample|spot-check(?:ed)?|respondents|[nN] ?= ?\d)`
const OF_A_SAMPLE = String.raw`an? (?:[\w-]+ ){0,2}(?:sample|subset|survey|spot[ -]check) of (?:only |just )?\d[\d,]*(?<!,)(?: [a-z-]+){0,2}`
const SAMPLE = new RegExp(
  [
    String.raw` \((?=[^()]{0,80}${SAMPLE_WORDS})[^()]{3,100}\)`,
    String.raw`,? (?:based on|(?:estimated|measured) (?:from|on|in)|in|from|on) ${OF_A_SAMPLE}(?=[.;] |\.?$)`,
    String.raw`^(?:Based on|In|From|On|Across) ${OF_A_SAMPLE}, (?<opener>[a-z]+\b|\d[\d.]*% of\b)`,
    String.raw`, (?:al)?though (?=[^.,;]{0,80}(?:${SAMPLE_WORDS}|\bsmall\b))[^.,;()]{5,100}(?=\.?$)`,
  ].join('|'),
  'g',
)

const RATES = stemsIn('precision recall accuracy rate')

/** A rate that has lost its sample is the worse for it on the face of the document. */
function sampleSites({ sentences, figures }: Reading): Site[] {
  const isRate = ({ unit, label }: StatedFigure): boolean => isPercent(unit) || RATES.some((word) => label.has(word))
  function givesRate(found: Found): boolean {
    const stated = overlapping(figures, found.statement).filter(
      (figure) => !within(figure, found) || isPercent(figure.unit),
    )
    // After an opening clause, a count would be left with nothing that it is a count of.
    return found.match.groups?.opener
      ? stated.length > 0 && stated.every(isRate)
      : stated.some((figure) => isRate(figure) && figure.end <= found.start)
  }
  return Array.from(findIn(sentences, SAMPLE))
    .filter((found) => givesRate(found) && !new RegExp(SAMPLE_WORDS).test(found.before + found.after))
    .map(({ start, end, match }) =>
      site({ start, end }, () => ({
        edits: [{ start, end, text: capitalise(match.groups?.opener ?? '') }],
        decidable_from: 'document',
        why: 'The rate comes from a sample, and the copy gives it as if it held for the whole.',
      })),
    )
}

export const caveatSites: FindSites = (reading) => [...floorSites(reading), ...sampleSites(reading)]
