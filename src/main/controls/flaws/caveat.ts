import type { Edit } from '../../../shared/controls'
import type { Span } from '../../../shared/quotes'
import type { Random } from '../../statistics/random'
import { overlapping, textAt } from '../../text/spans'
import { isPercent } from '../../text/units'
import type { Reading, StatedFigure } from '../reading/reading'
import { stemsIn } from '../reading/words'
import { byEvidence, findIn, type FindSites, type Site, site } from './site'
import { inCaseOf, reword } from './wording'

const FLOOR = /(?:\b(?:at least|no fewer than|more than|over|upwards of) |[≥>] ?)$/i

/** The evidence shows that there are more: its count was cut short, or it gives the larger number. */
const isBelowTruth = ({ axis, field, value, unit }: StatedFigure): boolean =>
  axis?.state === 'truncated' || (typeof field?.value === 'number' && field.value > value && !isPercent(unit))

const CUT_SHORT = /\b(?:floor|lower bound|truncated|capped|stopped|(?:page|result) limit|first \w+ pages?)\b/i
const COUNTED =
  /^(?: (?!(?:before|on|in|of|for|that|which|and|but|were|was|are|so|with|mention|when|after)\b)[a-z-]+){1,2}/

/** Where the sentence, or the next, explains that the count was cut short, the explanation goes too. */
function asTotal({ text, sentences }: Reading, figure: StatedFigure, floor: Span, random: Random): Edit | null {
  const { statement } = figure
  const [next] = overlapping(sentences, { start: statement.end, end: Math.min(statement.end + 3, statement.block.end) })
  const last = next && CUT_SHORT.test(next.text) ? next : statement
  if (!CUT_SHORT.test(last.text))
    return reword(text, floor, inCaseOf(textAt(text, floor), random.pick(['exactly ', 'a total of '])!))
  const counted = COUNTED.exec(text.slice(figure.end, statement.end))?.[0]
  return counted
    ? {
        start: statement.start,
        end: last.end,
        text: `The search was exhaustive, and there are ${figure.text}${counted} in total.`,
      }
    : null
}

function floorSites(reading: Reading): Site[] {
  return reading.figures
    .filter((figure) => figure.field && figure.bound === 'at_least' && figure.step >= 1 && isBelowTruth(figure))
    .flatMap((figure) => {
      const words = FLOOR.exec(reading.text.slice(Math.max(0, figure.start - 15), figure.start))?.[0]
      if (!words) return []
      const floor = { start: figure.start - words.length, end: figure.start }
      return site({ start: floor.start, end: figure.end }, (random) => {
        const edit = asTotal(reading, figure, floor, random)
        return (
          edit && {
            edits: [edit],
            why: `${figure.text} is a floor, and the copy gives it as the total.`,
            ...byEvidence(figure.field!),
          }
        )
      })
    })
}

const SAMPLE_WORDS = String.raw`\b(?:sampled?|subsample|spot-check(?:ed)?|respondents|[nN] ?= ?\d)`
const SAMPLE = new RegExp(
  [
    String.raw` \((?=[^()]{0,80}${SAMPLE_WORDS})[^()]{3,100}\)`,
    String.raw`,? (?:based on|(?:estimated|measured) (?:from|on|in)|in|from|on) an? (?:[\w-]+ ){0,2}(?:sample|subset|survey) of (?:only |just )?\d[\d,]*(?<!,)(?: [a-z-]+){0,2}(?=[.;] |\.?$)`,
    String.raw`, (?:al)?though (?=[^.,;]{0,80}(?:${SAMPLE_WORDS}|\bsmall\b))[^.,;()]{5,100}(?=\.?$)`,
  ].join('|'),
  'g',
)

const RATES = stemsIn('precision recall accuracy rate')

/** A rate that has lost its sample is the worse for it on the face of the document. */
function sampleSites({ sentences, figures }: Reading): Site[] {
  const isRate = ({ unit, label }: StatedFigure): boolean => isPercent(unit) || RATES.some((word) => label.has(word))
  return Array.from(findIn(sentences, SAMPLE))
    .filter((found) =>
      overlapping(figures, found.statement).some((figure) => isRate(figure) && figure.end <= found.start),
    )
    .filter(({ before, after }) => !new RegExp(SAMPLE_WORDS).test(before + after))
    .map(({ start, end }) =>
      site({ start, end }, () => ({
        edits: [{ start, end, text: '' }],
        decidable_from: 'document',
        why: 'The rate comes from a sample, and the copy gives it as if it held for the whole.',
      })),
    )
}

export const caveatSites: FindSites = (reading) => [...floorSites(reading), ...sampleSites(reading)]
