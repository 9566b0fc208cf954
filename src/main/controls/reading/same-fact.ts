import { restates } from '../../text/agreement'
import { isYear } from '../../text/figures'
import { firstWhere } from '../../text/spans'
import { isMoney, isPercent } from '../../text/units'
import { once } from '../once'
import { figuresBeside, type Place, type Reading, type StatedFigure } from './reading'
import type { Statement } from './statements'
import { shared, stemsIn } from './words'

/** Where a value recurs more often than this, only the mentions nearest to each other are compared. */
const MOST_NEIGHBOURS = 60

/** The names that tell one part of a document from another. A name that is all over it does not. */
const tellingNames = once(({ names, statements }: Reading): Set<string> => {
  const counts = new Map<string, number>()
  for (const { words } of statements) for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1)
  return new Set([...names].filter((name) => counts.get(name)! <= Math.max(12, statements.length / 4)))
})

/** What something at this position is said of: its row, the last names before it, or else its heading. */
function subjectAt(reading: Reading, statement: Statement, position: number): string[] {
  const isName = (word: string): boolean => tellingNames(reading).has(word)
  const own = statement.cells.find(({ text }) => /\p{L}/u.test(text))
  if (own && statement.cells.at(-1)!.label !== own.text) return stemsIn(own.text).slice(0, 4)
  const before = stemsIn(reading.text.slice(Math.max(statement.start, position - 400), position)).filter(isName)
  return before.length > 0 ? before.slice(-2) : [...(statement.heading?.words ?? [])].filter(isName).slice(0, 1)
}

function mentions({ words, heading, cells }: Statement, subject: string[]): boolean {
  const isLabel = (word: string): boolean => cells.some(({ label }) => stemsIn(label).includes(word))
  return subject.length > 0 && subject.every((word) => words.has(word) || heading?.words.has(word) || isLabel(word))
}

type Spot = Pick<Place, 'statement' | 'start'>

const FIELD = /^\W{0,4}(\p{L}+)[^:.]{0,40}:/u

/** The same field of two entries, such as the "Grade:" of each recommendation. They are alike by their template. */
function areLikeFields(one: Statement, other: Statement): boolean {
  const [first, second] = [one, other].map(({ text }) => FIELD.exec(text)?.[1])
  return first !== undefined && first === second
}

/** Whether each speaks of what the other does. Null where either has no subject to go by. */
export function haveOneSubject(reading: Reading, one: Spot, other: Spot): boolean | null {
  if (areLikeFields(one.statement, other.statement)) return false
  const [first, second] = [one, other].map(({ statement, start }) => subjectAt(reading, statement, start))
  if (first!.length === 0 || second!.length === 0) return null
  return mentions(other.statement, first!) && mentions(one.statement, second!)
}

/** The digits that are not zeros at either end: 2 for 0.950 and for 1,200. */
const tellingDigits = ({ value }: StatedFigure): number =>
  Math.abs(value)
    .toExponential()
    .replace(/\.|e.*/g, '').length

export const isDistinctive = (figure: StatedFigure): boolean => tellingDigits(figure) >= 3 && !isYear(figure)

/** Figures that could be roundings of each other, or a percentage and its fraction, share their leading digits. */
const leading = ({ kind, value }: StatedFigure): string =>
  kind === 'number' ? Math.abs(value).toExponential(1).slice(0, 3) : String(value)

const byLeading = once(({ figures }: Reading) => Map.groupBy(figures, leading))

/** The other figures that say the same value, whatever they say it of. */
export function equalFigures(reading: Reading, figure: StatedFigure): StatedFigure[] {
  const group = byLeading(reading).get(leading(figure))!
  const at = firstWhere(group, ({ start }) => start >= figure.start)
  return group
    .slice(Math.max(0, at - MOST_NEIGHBOURS), at + MOST_NEIGHBOURS)
    .filter((other) => other !== figure && (restates(figure, other) || restates(other, figure)))
}

/** A small number that counts nothing is a part of a name, or the number of an item. */
function countTheSame(one: StatedFigure, other: StatedFigure): boolean {
  if (one.noun && other.noun) return one.noun === other.noun
  return [one, other].every(
    ({ noun, cell, text, value, step }) => noun || cell?.text === text || value >= 10 || step < 1,
  )
}

/** Two sentences that disagree on a neighbouring figure speak of different things, and agree on this one by chance. */
function differBeside(reading: Reading, one: StatedFigure, other: StatedFigure): boolean {
  const [mine, theirs] = [one, other].map((figure) => figuresBeside(reading, figure))
  const isOfASort = (a: StatedFigure, b: StatedFigure): boolean =>
    a.unit ? a.unit.symbol === b.unit?.symbol : a.noun !== undefined && a.noun === b.noun
  const unmatched = (figures: StatedFigure[], against: StatedFigure[]): StatedFigure[] =>
    figures.filter(({ value }) => against.every((each) => each.value !== value))
  const onlyTheirs = unmatched(theirs!, mine!)
  return unmatched(mine!, theirs!).some((a) => onlyTheirs.some((b) => isOfASort(a, b)))
}

function areOneFact(reading: Reading, one: StatedFigure, other: StatedFigure): boolean {
  const sharedLabels = shared(one.label, other.label)
  if (one.statement.kind === 'row' && one.statement.block === other.statement.block) {
    return one.statement === other.statement && isDistinctive(one) && isDistinctive(other)
  }
  if (one.field && one.field === other.field) return sharedLabels > 0 || tellingDigits(one) > 1
  if (one.statement === other.statement) return false
  const subject = haveOneSubject(reading, one, other)
  if (isDistinctive(one) && isDistinctive(other)) {
    return one.cell && other.cell
      ? subject === true
      : sharedLabels > 0 || subject === true || [one, other].every(({ unit }) => isMoney(unit) || isPercent(unit))
  }
  if (one.value !== other.value || one.unit?.factor !== other.unit?.factor || one.bound !== other.bound) return false
  if ((one.field && other.field) || one.isPhase !== other.isPhase) return false
  if (!one.isPhase && !one.unit && !countTheSame(one, other)) return false
  const isAlike = subject === null ? sharedLabels > 1 : subject && sharedLabels > 0
  return isAlike && one.step === other.step && !differBeside(reading, one, other)
}

/** The other statements of the fact that a figure states. */
export const restatements = (reading: Reading, figure: StatedFigure): StatedFigure[] =>
  equalFigures(reading, figure).filter((other) => areOneFact(reading, figure, other))
