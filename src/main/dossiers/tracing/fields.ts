import type { Evidence } from '../evidence/evidence'
import type { Column, Fact } from '../evidence/model'
import { CONTRASTS } from '../synonyms'
import { EMPTY_WORDS } from '../words'
import type { Context } from './context'

const MOST_COLUMNS = 200

/** Which words of a label are among some stems, as one bit for each. `literally` leaves out synonyms. */
export function matches(label: string[][], stems: string[] | undefined, literally = false): number {
  let bits = 0
  for (let at = 0; stems && at < label.length; at++) {
    if (literally ? stems.includes(label[at]![0]!) : label[at]!.some((meaning) => stems.includes(meaning)))
      bits |= 1 << at
  }
  return bits
}

const bitCount = (bits: number): number => (bits === 0 ? 0 : 1 + bitCount(bits & (bits - 1)))

export const describing = ({ column, neighbours }: Fact): string[] =>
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

/** Whether the text speaks of any field of a fact's record. The evidence as a whole is always its topic. */
export const isOnTopic = ({ record }: Fact, { surroundings }: Context): boolean =>
  !record.parent ||
  record.facts
    .slice(0, MOST_COLUMNS)
    .some(({ column }) => column.telling.some((word) => surroundings.some((stems) => stems.has(word))))

/** Whether the label calls the figure one thing, such as a Ki or a median, and the field is its counterpart. */
export function contradicts({ column, via, neighbours = [] }: Fact, { label, clause }: Context): boolean {
  return column.telling.some(
    (own) =>
      via === 'field' &&
      !clause.has(own) &&
      CONTRASTS.get(own)?.some(
        (other) =>
          label.some(([word]) => word === other) && ![column.words, column.around, neighbours].flat().includes(other),
      ),
  )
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
