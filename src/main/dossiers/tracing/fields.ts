import { firstWhere } from '../../text/spans'
import type { Evidence } from '../evidence/evidence'
import { areRelated, type Column, type EvidenceRecord, type Fact } from '../evidence/model'
import { EMPTY_WORDS } from '../words'
import type { Context } from './context'
import { distanceTo, factMeant, isPreferred } from './records'
import type { Values } from './values'

const MOST_COLUMNS = 200

/** Which words of a label are among some stems, as one bit for each. `literally` leaves out synonyms. */
function matches(label: string[][], stems: string[] | undefined, literally = false): number {
  let bits = 0
  for (let at = 0; stems && at < label.length; at++) {
    if (literally ? stems.includes(label[at]![0]!) : label[at]!.some((meaning) => stems.includes(meaning)))
      bits |= 1 << at
  }
  return bits
}

const bitCount = (bits: number): number => (bits === 0 ? 0 : 1 + bitCount(bits & (bits - 1)))
const isMore = (bits: number, than: number): boolean => (bits & than) === than && bits !== than

const describing = ({ column, neighbours }: Fact): string[] =>
  neighbours ? [...column.telling, ...neighbours] : column.telling

/** How strongly the words around a figure point to a fact's field: 4 or more for its label, 2 for its clause, 1 for less. */
export function affinity(fact: Fact, context: Context): number {
  const own = describing(fact)
  const isAround = (word: string): boolean => context.surroundings.some((stems) => stems.has(word))
  return (
    bitCount(matches(context.label, own)) * 4 +
    (own.some((word) => context.clause.has(word)) ? 2 : 0) +
    (own.some(isAround) ? 1 : 0) +
    (fact.column.around.some((word) => !EMPTY_WORDS.has(word) && isAround(word)) ? 0.5 : 0)
  )
}

/** Whether the words right beside a figure describe a fact: its noun, or else the end of its label. */
export function isAdjacent(fact: Fact, { label, noun, isLabelled }: Context): boolean {
  const beside = isLabelled
    ? label
    : fact.via === 'text'
      ? label.slice(-noun.length - 1)
      : noun.length > 0
        ? noun
        : label.slice(-2)
  return matches(beside, fact.via === 'text' ? fact.neighbours : describing(fact)) > 0
}

export interface LabelledColumn {
  column: Column
  /** The words of the label that its name, or a name around it, accounts for. */
  bits: number
  /** Whether the label is plainly this field's name, and does not just share a word with it. */
  isNamed: boolean
}

/** The columns that a figure's label could be the name of, best first. */
export function labelledColumns(evidence: Evidence, context: Context): LabelledColumn[] {
  const { label, clause, isLabelled } = context
  const head = (isLabelled ? label : context.noun).at(-1)
  const columns = new Set(
    label
      .flat()
      .flatMap((word) =>
        EMPTY_WORDS.has(word) && !(isLabelled && label.length === 1)
          ? []
          : evidence.columnsCalled(word).slice(0, MOST_COLUMNS),
      )
      .filter(({ facts }) => facts.length > 0),
  )
  return Array.from(columns, (column) => {
    const own = matches(label, column.words)
    const isWholeLabel = isLabelled && bitCount(own) === label.length
    const isNamed =
      column.telling.every((word) => clause.has(word)) ||
      head?.includes(column.telling.at(-1)!) === true ||
      isWholeLabel
    return {
      column,
      bits: own | matches(label, column.around),
      isNamed,
      rank: Number(isNamed) * 100 + bitCount(own) * 2 + bitCount(matches(label, column.words, true)),
    }
  }).sort((one, other) => other.rank - one.rank)
}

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
  const { tiers, isLabelled } = context
  for (const labelled of columns) {
    const { column, isNamed } = labelled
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
        ? isLabelled || !mayBePartOf(fact, rival, context)
        : distanceTo(rival.record, tiers) <= distanceTo(fact.record, tiers)
    ) {
      return rival
    }
  }
  return undefined
}
