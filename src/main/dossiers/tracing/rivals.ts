import { firstWhere } from '../../text/spans'
import { areRelated, type Column, type EvidenceRecord, type Fact } from '../evidence/model'
import type { Context } from './context'
import { describing, type LabelledColumn, matches } from './fields'
import { distanceTo, factMeant, isPreferred } from './records'
import type { Values } from './values'

const MOST_FACTS = 60

const isMore = (bits: number, than: number): boolean => (bits & than) === than && bits !== than

/** A column's fact in a record, or in one around or inside it. */
function factBeside(record: EvidenceRecord, { facts }: Column): Fact | undefined {
  for (let at: EvidenceRecord | null = record; at; at = at.parent) {
    const { id } = at
    const found = facts[firstWhere(facts, (fact) => fact.record.id >= id)]
    if (found && areRelated(found.record, record)) return found
  }
  return undefined
}

/** "210 cell lines" may be some of the 1,169 that the field `cell_lines` counts: those that are `dependent`. */
function mayBePartOf(fact: Fact, rival: Fact, { noun }: Context): boolean {
  const isPart = fact.measure.kind === 'count' || /(?:ed|ent|ant|ive|ing|ble|ders)$/.test(fact.path)
  const { value } = fact.reading!
  return (
    isPart &&
    fact.via === 'field' &&
    fact.record === rival.record &&
    value > 1 &&
    Number.isInteger(value) &&
    value < (rival.reading?.value ?? 0) &&
    matches(noun, rival.column.words) > 0
  )
}

/** "1,169 cell lines are dependent" gives the whole, where its noun calls for the part. */
function partMeant(whole: Fact, column: Column, context: Context): Fact | undefined {
  const { noun, isWhole } = context
  if (isWhole || (matches(noun, column.telling) & ~matches(noun, whole.column.words)) === 0) return undefined
  const part = factBeside(whole.record, column)
  return part?.reading && mayBePartOf(part, whole, context) ? part : undefined
}

/** Evidence often has one value twice, once in full and once rounded. */
function isRoundingOf({ reading, shown }: Fact, fact: Fact): boolean {
  const places = shown.split('.')[1]?.length ?? 0
  return places > 1 && places < 20 && Number(fact.reading!.value.toFixed(places)) === reading?.value
}

/**
 * How a column's name compares with that of a fact's own field, as what the label means. It is `better` only where it
 * accounts for every word of the label that the fact's does, and for more.
 */
function compareNames(
  fact: Fact,
  { column, bits, isNamed }: LabelledColumn,
  context: Context,
): 'better' | 'same' | 'worse' {
  const { label, clause, isLabelled } = context
  // The key of a map's entry describes all of that entry's fields alike.
  const words = fact.via === 'field' && column.facts[0]?.neighbours ? fact.column.telling : describing(fact)
  const own = matches(label, fact.column.words) | matches(label, fact.column.around) | matches(label, fact.neighbours)
  if (bits === own) {
    const literal = matches(label, fact.column.words, true) | matches(label, fact.neighbours, true)
    return isLabelled && isNamed && isMore(matches(label, column.words, true), literal)
      ? 'better'
      : isNamed
        ? 'same'
        : 'worse'
  }
  if (!isMore(bits, own)) return 'worse'
  if (isLabelled) return isNamed || own > 0 ? 'better' : 'worse'
  // "High" names `temperature_max` against `temperature_min`, though it is only half of the name.
  const differing = column.telling.filter((word) => !words.includes(word))
  const isCalledFor = (word: string): boolean =>
    clause.has(word) && !column.words.includes(word) && !column.around.includes(word)
  return (isNamed || (differing.length > 0 && differing.every((word) => clause.has(word)))) && !words.some(isCalledFor)
    ? 'better'
    : 'worse'
}

/** Of two fields with one name, a named record's own counts before that of the whole around it. */
function isRatherAbout({ record: rival }: Fact, { record }: Fact, { tiers, near }: Context): boolean {
  if (!areRelated(rival, record)) return isPreferred(rival, record, tiers)
  return rival.id > record.id && distanceTo(rival, tiers) < Math.min(near, distanceTo(record, tiers))
}

/** A fact in another field that fits the text better than `fact` does, and has another value. */
export function rivalInOtherField(
  fact: Fact,
  columns: LabelledColumn[],
  context: Context,
  values: Values,
): Fact | undefined {
  const { tiers, isLabelled, isWhole, noun } = context
  // "Two trials enrolled patients" counts the trials, whatever field its verb names.
  const countsNoun = ({ words }: Column): boolean => matches(noun.slice(0, 1), words) > 0
  const isListLength = fact.via === 'count' && countsNoun(fact.column)
  for (const labelled of columns) {
    const { column, isNamed } = labelled
    if (isListLength && !countsNoun(column)) continue
    const part = partMeant(fact, column, context)
    if (part) return part
    const name = column === fact.column ? 'worse' : compareNames(fact, labelled, context)
    if (name === 'worse') continue
    const beside = name === 'better' ? factBeside(fact.record, column) : undefined
    const rival = beside ?? factMeant(column, tiers) ?? column.facts[0]!
    if (rival.via === 'text' || !values.couldBe(rival) || (!rival.reading && !(isNamed && isLabelled))) continue
    if (values.agrees(rival) || isRoundingOf(rival, fact)) {
      if (beside) return undefined
    } else if (name === 'same') {
      if (isRatherAbout(rival, fact, context)) return rival
    } else if (
      beside
        ? isLabelled || isWhole || !mayBePartOf(fact, rival, context)
        : distanceTo(rival.record, tiers) <= distanceTo(fact.record, tiers)
    ) {
      return rival
    }
  }
  return undefined
}

/**
 * A figure in a string that fits the text better than `fact` does. With a unit, that is another in the fact's own
 * string that shares more words with the clause. With none, it is one that counts the figure's noun.
 */
export function rivalInString(fact: Fact, { clause, label, noun }: Context, values: Values): Fact | undefined {
  const shared = ({ phrase }: Fact): number => new Set(phrase?.filter((word) => clause.has(word))).size
  const countsNoun = ({ phrase }: Fact): boolean => matches(noun.slice(0, 1), phrase) > 0
  const hasUnit = values.units.length > 0
  if (hasUnit ? !fact.phrase : noun.length === 0 || matches(label, fact.phrase ?? describing(fact)) > 0)
    return undefined
  const rivals = fact.record.facts
    .slice(0, MOST_FACTS)
    .filter((other) => (hasUnit ? other.path === fact.path && shared(other) > shared(fact) : countsNoun(other)))
    .filter((other) => values.isInUnitOf(other))
  return rivals.some((rival) => values.agrees(rival)) ? undefined : rivals[0]
}
