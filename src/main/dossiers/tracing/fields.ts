import { firstWhere } from '../../text/spans'
import type { Evidence } from '../evidence/evidence'
import { areRelated, type Column, type Fact } from '../evidence/model'
import { EMPTY_WORDS } from '../evidence/reader'
import type { Context } from './context'
import { distanceTo, factMeant } from './records'
import type { Values } from './values'

const MOST_COLUMNS = 200
/** Names of fields that count a part of something: "210 cell lines" may be the `dependent` ones. */
const PART = /^(?:count|num|n|total)$/

/** Which words of a label are among some stems, as one bit for each. */
function matches(label: string[][], ...stems: (string[] | undefined)[]): number {
  let bits = 0
  for (const [at, meanings] of label.entries()) {
    if (meanings.some((meaning) => stems.some((words) => words?.includes(meaning)))) bits |= 1 << at
  }
  return bits
}

export const bitCount = (bits: number): number => bits.toString(2).replaceAll('0', '').length

const labelMatches = ({ label }: Context, { column, neighbours }: Fact): number =>
  matches(label, column.words, column.around, neighbours)

const tellingWords = ({ words, measure }: Column): string[] => {
  const telling = words.filter((word) => !EMPTY_WORDS.has(word))
  return measure.units.length > 0 && telling.length > 1 ? telling.slice(0, -1) : telling
}

/** How strongly the words around a figure point to a fact's field. It is 0 where they have nothing to do with it. */
export function affinity(fact: Fact, context: Context): number {
  const own = [...tellingWords(fact.column), ...(fact.neighbours ?? [])]
  const isAround = (word: string): boolean => context.surroundings.some((stems) => stems.has(word))
  return (
    bitCount(matches(context.label, own)) * 4 +
    (own.some((word) => context.clause.has(word)) ? 2 : 0) +
    (own.some(isAround) ? 1 : 0) +
    (fact.column.around.some((word) => !EMPTY_WORDS.has(word) && isAround(word)) ? 0.5 : 0)
  )
}

export interface LabelledColumn {
  column: Column
  bits: number
  /** Whether the label is plainly this field's name, and does not just share a word with it. */
  isNamed: boolean
}

/** The columns that a figure's label could be the name of, best first. */
export function labelledColumns(evidence: Evidence, context: Context): LabelledColumn[] {
  const { label, clause, isLabelled } = context
  const columns = new Set(
    label.flat().flatMap((word) => (EMPTY_WORDS.has(word) ? [] : evidence.columnsCalled(word).slice(0, MOST_COLUMNS))),
  )
  const labelled = [...columns]
    .filter((column) => column.facts.length > 0)
    .map((column) => {
      const words = tellingWords(column)
      const own = matches(label, column.words)
      const sharesHead = (isLabelled ? label : context.noun).at(-1)?.includes(words.at(-1)!) === true
      const isNamed =
        words.every((word) => clause.has(word)) || sharesHead || (isLabelled && bitCount(own) === label.length)
      return { column, bits: own | matches(label, column.around), isNamed }
    })
  return labelled.sort(
    (one, other) => Number(other.isNamed) - Number(one.isNamed) || bitCount(other.bits) - bitCount(one.bits),
  )
}

function factBeside({ record }: Fact, { facts }: Column): Fact | undefined {
  for (let at: typeof record | null = record; at; at = at.parent) {
    const { id } = at
    const found = facts[firstWhere(facts, (fact) => fact.record.id >= id)]
    if (found && areRelated(found.record, record)) return found
  }
  return undefined
}

/** "210 cell lines" may be some of the 1,169 that the field `cell_lines` counts. */
function mayBePartOf(fact: Fact, rival: Fact, context: Context): boolean {
  const key = fact.path.slice(fact.path.lastIndexOf('.') + 1)
  const isPart = fact.column.words.some((word) => PART.test(word)) || /(?:ed|ent|ant|ive|ing|ble|ders)$/.test(key)
  const value = fact.reading!.value
  return (
    isPart &&
    fact.record === rival.record &&
    Number.isInteger(value) &&
    value < (rival.reading?.value ?? 0) &&
    matches(context.noun, rival.column.words) > 0
  )
}

/** Evidence often has one value twice, once in full and once rounded. */
function isRoundingOf({ reading, shown }: Fact, fact: Fact): boolean {
  const places = shown.split('.')[1]?.length ?? 0
  return places > 1 && places < 20 && Number(fact.reading!.value.toFixed(places)) === reading?.value
}

/** A fact in a field that the label names better than it names the field of `fact`. */
export function rivalInOtherField(
  fact: Fact,
  columns: LabelledColumn[],
  context: Context,
  values: Values,
): Fact | undefined {
  const own = labelMatches(context, fact)
  const ownWords = [...tellingWords(fact.column), ...(fact.neighbours ?? [])]
  for (const { column, bits, isNamed } of columns) {
    if (column === fact.column || (bits & own) !== own || bits === own || !(isNamed || (context.isLabelled && own > 0)))
      continue
    const isCalledFor = (word: string): boolean =>
      context.clause.has(word) && !column.words.includes(word) && !column.around.includes(word)
    if (!context.isLabelled && ownWords.some(isCalledFor)) continue
    const beside = factBeside(fact, column)
    const rival = beside ?? factMeant(column, context.tiers) ?? column.facts[0]!
    if (rival.via === 'text' || !values.couldBe(rival) || values.agrees(rival) || isRoundingOf(rival, fact)) continue
    if (!rival.reading && !(isNamed && context.isLabelled)) continue
    if (!beside && distanceTo(rival.record, context.tiers) > distanceTo(fact.record, context.tiers)) continue
    if (context.isLabelled || !mayBePartOf(fact, rival, context)) return rival
  }
  return undefined
}
