import type { Edit } from '../../../shared/controls'
import type { Random } from '../../statistics/random'
import { dateParts } from '../../text/dates'
import { isYear } from '../../text/figures'
import { SMALL_NUMBERS } from '../../text/number-words'
import { textAt } from '../../text/spans'
import { isMoney, isPercent } from '../../text/units'
import { once } from '../once'
import type { Reading, StatedFigure } from '../reading/reading'
import { stemsInKey } from '../reading/words'
import { inCaseOf, reword } from './wording'

const ROMAN = ['', 'I', 'II', 'III', 'IV']
/** A wrong figure is far enough off that rounding cannot excuse it, and near enough to pass. */
const NEAREST = 0.08
const FURTHEST = 0.45

export const isDated = (figure: StatedFigure): boolean => figure.kind === 'date' || isYear(figure)

const JOINED_BEFORE = /(?:[\dI%] ?[-–—/×] ?[$€£]?|\b\d{1,3}, |\w[:.]|\., |[\p{L})]-|between [$€£]?|\btop )$/u
const JOINED_AFTER = /^(?: ?[-–—/] ?[$€£]?[\dI]|, \d+,|:\w|[-.]\p{L}\b|…)/u

/** Whether a figure is a part of a range, a series, a code or a name. Changed alone, it would garble the whole. */
export function isPartOfMore({ start, end, unit, step, kind, isPhase, field }: StatedFigure, text: string): boolean {
  const [before, after] = [text.slice(Math.max(0, start - 24), start), text.slice(end, end + 8)]
  const isBare = kind === 'number' && !unit && step === 1 && !isPhase && !field
  const isLabel =
    (before.endsWith('(') && /^\d\)/.test(text.slice(start, end + 1))) || /[a-z] [A-Z][a-z]+ $/.test(before)
  return JOINED_BEFORE.test(before) || JOINED_AFTER.test(after) || (isBare && isLabel)
}

/** Whether a figure states something by itself, unlike a rank or the number of a row. */
export function standsAlone(figure: StatedFigure, text: string): boolean {
  const { kind, form, cell, label, statement } = figure
  const isRowNumber = cell !== undefined && cell === statement.cells[0] && /^\W*(?:no|n|nr)?\W*$/i.test(cell.label)
  const isPlace = isRowNumber || form === 'ordinal' || label.has('rank')
  return kind !== 'time' && statement.kind !== 'heading' && !isPlace && !isPartOfMore(figure, text)
}

/** The size of a figure in units of its last written place: 852 for 0.852. */
const inSteps = ({ value, step }: StatedFigure): number => Math.round(Math.abs(value) / step)

/** Figures with the same shape could stand in for each other: they are the same thing, written in the same way. */
const shapeOf = ({ text, field, label, value }: StatedFigure): string =>
  `${field ? stemsInKey(field.key).join() : [...label].join()} ${text.replace(/\d/g, '0')} ${Math.abs(value) < 1}`

const byShape = once((corpus: Reading[]) =>
  Map.groupBy(
    corpus.flatMap(({ figures }) => figures),
    shapeOf,
  ),
)

/** Steps that keep a round figure round: 500 becomes 700, never 563, and $4.95 becomes $5.95. */
function grain(steps: number, { step, unit }: StatedFigure): number {
  if (isMoney(unit) && step === 0.01 && steps > 200 && [95, 99].includes(steps % 100)) return 100
  let size = 1
  while (steps % (size * 10) === 0 && (step >= 1 || steps >= size * 100)) size *= 10
  const isRoundByChance = size === 10 && steps > 100 && !unit
  if (size > 1 && !isRoundByChance) return steps / size < 4 ? size / 2 : size
  return unit && step === 1 && steps % 5 === 0 && steps > 10 ? 5 : 1
}

/** By how much to multiply a figure to get a wrong one of the same form, from the corpus where it has one. */
export function wrongRatio(
  figure: StatedFigure,
  corpus: Reading[],
  random: Random,
  clashes: (value: number) => boolean,
): number | null {
  const steps = inSteps(figure)
  const size = Math.abs(figure.value)
  if (steps < 2 || steps > 1e20 || (figure.form === 'words' && steps > 12)) return null
  const ceiling = isPercent(figure.unit) && size <= 100 ? 100 : size <= 1 ? 1 : Infinity
  const fits = (other: number): boolean => {
    const distance = Math.abs(other - steps)
    const isNear = distance <= Math.max(steps * (steps < 30 || grain(steps, figure) > 1 ? 0.7 : FURTHEST), 2)
    const isAsLong = steps < 20 || String(other).length === String(steps).length
    const value = (figure.value * other) / steps
    return (
      other > 1 && distance >= steps * NEAREST && isNear && isAsLong && Math.abs(value) < ceiling && !clashes(value)
    )
  }
  const peers = byShape(corpus).get(shapeOf(figure)) ?? []
  const unit = grain(steps, figure)
  for (let attempt = 0; attempt < 24; attempt++) {
    const offset = Math.ceil((random.next() * Math.max(steps * FURTHEST, 2)) / unit) * unit
    const peer = attempt < 4 ? random.pick(peers) : undefined
    const other = peer ? inSteps(peer) : steps + (random.chance(0.5) ? offset : -offset)
    if (fits(other)) return other / steps
  }
  return null
}

/** A whole number in the place of another, in the same digits, words or numerals. */
export function writeWhole(text: string, { digits, form }: StatedFigure, value: number): Edit {
  const written = form === 'roman' ? ROMAN[value] : form === 'words' ? SMALL_NUMBERS[value] : undefined
  return reword(text, digits, written ? inCaseOf(textAt(text, digits), written) : String(value))
}

/** A figure times a ratio, with its own precision and separators. */
export function writeScaled(text: string, figure: StatedFigure, ratio: number): Edit {
  const steps = Math.round(inSteps(figure) * ratio)
  if (figure.form !== 'digits') return writeWhole(text, figure, steps)
  const old = textAt(text, figure.digits)
  const [, whole = '', point = '', decimals = ''] = /^(.*?)(?:(\.(?!.*,)|,(?!\d{3}(?!\d))|(?<=^0),)(\d+))?$/.exec(old)!
  const all = String(steps).padStart(decimals.length + (whole ? 1 : 0), '0')
  const cut = all.length - decimals.length
  const separator = /\D/.exec(whole)?.[0] ?? ''
  const written = all.slice(0, cut).replace(/\B(?=(?:\d{3})+$)/g, separator) + point + all.slice(cut)
  return figure.start === figure.digits.start
    ? reword(text, figure.digits, written)
    : { ...figure.digits, text: written }
}

/** `allowed` narrows the phases that would be wrong. */
export const wrongPhase = (
  { value }: StatedFigure,
  random: Random,
  allowed = (_phase: number) => true,
): number | undefined =>
  random.pick([1, 2, 3, 4].filter((phase) => phase !== value && Math.abs(phase - value) <= 2 && allowed(phase)))

/** Rewrites any mention of a date or year as another one. Null for a mention that does not show the part that moves. */
export function wrongDate(text: string, date: StatedFigure, random: Random): (mention: StatedFigure) => Edit | null {
  const [year, month, day] = date.kind === 'date' ? dateParts(date.value) : [date.value, 0, 0]
  const movesDay = day > 0 && (year === 0 || (day !== month && date.alternative === undefined && random.chance(0.5)))
  const from = movesDay ? day : year
  const days = Array.from({ length: 28 }, (_, at) => at + 1).filter(
    (to) => Math.abs(to - day) > 1 && Math.abs(to - day) < 9,
  )
  const to = movesDay ? random.pick(days)! : year + random.pick([-3, -2, -1, -1, 1])!
  const suffix = (to < 4 || to > 20 ? ['th', 'st', 'nd', 'rd'][to % 10] : undefined) ?? 'th'
  return ({ start, end, text: old }) => {
    const moved = old.replace(new RegExp(String.raw`(?<![\d:])0?${from}(st|nd|rd|th)?(?![\d:])`), (digits, nth) =>
      nth ? to + suffix : String(to).padStart(/\d[-/.]\d/.test(old) || digits.startsWith('0') ? 2 : 1, '0'),
    )
    return moved === old ? null : reword(text, { start, end }, moved)
  }
}
