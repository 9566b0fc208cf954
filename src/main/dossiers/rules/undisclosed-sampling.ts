import type { Span } from '../../../shared/quotes'
import type { Figure } from '../../text/figures'
import { overlapping, textAt } from '../../text/spans'
import { isPercent } from '../../text/units'
import type { Fact } from '../evidence/model'
import type { Traced } from '../tracing/trace-passage'
import type { Breach, CheckedPassage, Dossier } from './rule'

const METRIC = String.raw`\b(?:precision(?![- ](?:medicine|oncology|therap|dosing))|(?<!\b(?:a|product|safety|voluntary) )recall|precise\b|accura(?:cy|te)|F1(?:[- ]score)?)\b`
const METRIC_BEFORE = new RegExp(String.raw`${METRIC}(?:(?! and | but )[^\d.;]){0,60}$`, 'i')
const METRIC_AFTER = new RegExp(String.raw`^[ *_]{1,3}(?:\w+ )?${METRIC}`, 'i')
const METRIC_ALONE = new RegExp(METRIC, 'i')

const SIZE = String.raw`(?:\d[\d,]*(?![\d,]*(?:\.\d|\s?%))|ten|twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety|hundred|thousand)`
/** Gives the size of a sample. Saying only that there was one is not enough. */
const SAMPLE = new RegExp(
  [
    String.raw`\bn ?[=:] ?\d`,
    String.raw`\b(?:sampl\w+|subset|spot.check\w*|(?:test|validation|held.out|evaluation) set)\b[^.;\d%]{0,30}${SIZE}`,
    String.raw`(?<![\d.])${SIZE}[- ](?:[\p{L}-]+ ){0,3}(?:sampl\w+|checked|reviewed|labell?ed|annotated|audited|examples|test cases)\b`,
    String.raw`(?<![\d.])${SIZE}(?: ?\/ ?| (?:out )?of (?:the )?)${SIZE}`,
  ].join('|'),
  'iu',
)
const MEASURED_ON = new RegExp(
  String.raw`\b(?:on|over|across|among|from) (?:the |a |an )?(?!(?:19|20)\d\d\b)${SIZE}[- ]\p{L}`,
  'iu',
)
const SAMPLE_COLUMN = /^\W*(?:n|sample[ds]?(?: size)?|support|examples|test set|cases)\W*$/i

/** A field that says that its record was drawn as a sample. `samples` may just be what was studied. */
const SAMPLE_FIELD = /\W(?:(?:n|num)_?)?(?:sampled|sample[_ ]?(?:size|n))\W*$/i

const isRate = (figure: Figure): boolean =>
  isPercent(figure.unit) || (!figure.unit && figure.step < 1 && figure.value >= 0 && figure.value <= 100)

/** For a figure in a row, its column's header and the row's first cell. */
function headsOf(text: string, { table }: CheckedPassage, figure: Figure): string[] {
  const column = table?.cells.findIndex((cell) => overlapping([figure], cell).length > 0) ?? -1
  return [table?.header[column], table?.cells[0]].flatMap((cell) =>
    cell && cell.end - cell.start < 40 ? textAt(text, cell) : [],
  )
}

function isMetric(text: string, passage: CheckedPassage, figure: Figure): boolean {
  if (!isRate(figure)) return false
  const before = text.slice(Math.max(passage.start, figure.start - 80), figure.start)
  if (
    METRIC_AFTER.test(text.slice(figure.end, figure.end + 40)) ||
    METRIC_BEFORE.test(before.slice(before.lastIndexOf('|') + 1))
  )
    return true
  return headsOf(text, passage, figure).some((head) => METRIC_ALONE.test(head))
}

/** The field that gives the size of the sample that a figure's record was drawn as. */
const sizeOf = (fact?: Fact): Fact | undefined =>
  fact?.via === 'field'
    ? fact.record.facts
        .slice(0, 100)
        .find(({ path, via, reading }) => via === 'field' && reading && SAMPLE_FIELD.test(path))
    : undefined

/** Whether a figure is from an axis that is a sample, or is a share or a part of its own record's sample. */
function isFromSample({ item, fact, source }: Traced, sampledAxes: Set<string | null>): boolean {
  if (!source || 'scheme' in item || item.kind !== 'number') return false
  const size = sizeOf(fact)
  if (size) return fact !== size && (isRate(item) || (!item.unit && item.value < size.reading!.value))
  return sampledAxes.has(source.axis) && source.via !== 'count' && (isRate(item) || item.unit !== null)
}

/** The sample may be given in the passage, above it, in a column of its table, or in a sentence beside it that speaks of one. */
function givesSample(text: string, passage: CheckedPassage, next?: Span): boolean {
  const words = (span: Span): string => textAt(text, span).replaceAll('|', ' ')
  const { table, outer, earlier } = passage
  const header = table?.header ?? []
  const beside = [...earlier, ...(next ? [next] : [])].filter((span) => /sampl|\bn ?=|test set/i.test(words(span)))
  return (
    [passage, ...beside, ...outer, ...header].some((span) => SAMPLE.test(words(span))) ||
    [passage, ...(table ? earlier.slice(0, 2) : [])].some((span) => MEASURED_ON.test(words(span))) ||
    header.some((cell) => SAMPLE_COLUMN.test(words(cell)))
  )
}

/**
 * Where the evidence has the sample's size, that number must stand close by, in whatever words: the size of something
 * else does not do. A wrong size is left to the rule on untraced figures.
 */
function givesSize(text: string, nearby: CheckedPassage[], size: number): boolean {
  return nearby.some(
    (passage) =>
      passage.figures.some(({ value, unit }) => value === size && !unit) ||
      (passage.traced.some(({ source }) => !source) && SAMPLE.test(textAt(text, passage))),
  )
}

/** One finding for each passage, since one mention of the sample mends it. */
export function* undisclosedSampling({ text, passages, axes }: Dossier): Generator<Breach> {
  const sampledAxes = new Set<string | null>(axes.filter((axis) => axis.sampled).map((axis) => axis.name))
  for (const [at, passage] of passages.entries()) {
    const sampled = new Set(
      passage.traced.filter((traced) => isFromSample(traced, sampledAxes)).map(({ item }) => item),
    )
    const figure = passage.figures.find((one) => sampled.has(one) || isMetric(text, passage, one))
    if (!figure) continue
    const size = sizeOf(passage.traced.find(({ item }) => item === figure)?.fact)?.reading?.value
    const lead = at - (passage.table?.row ?? 0)
    const nearby = [
      ...passages.slice(Math.max(0, lead - 4), lead + 1),
      ...passages.slice(Math.max(lead + 1, at - 2), at + 3),
    ]
    const isGiven =
      size === undefined
        ? givesSample(text, passage, passages[at + 1])
        : givesSize(text, nearby, size) || passage.outer.some((span) => SAMPLE.test(textAt(text, span)))
    if (isGiven) continue
    yield { ...figure, message: `${figure.text} is measured on a sample, and the size of that sample is not given.` }
  }
}
