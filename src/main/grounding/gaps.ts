import type { AnswerRow, Gap } from '../../shared/grounding-results'
import { termsOf } from './search/terms'

/** Two questions are one gap when they share this much of their subject words (Dice's coefficient). */
const SAME_GAP = 0.6
/** Only the latest gaps that have a word are compared through it, which keeps grouping linear. */
const MOST_PER_TERM = 100
const MOST_WORDINGS = 5

type Asked = Pick<AnswerRow, 'question' | 'conversation'>

interface Group<Row> {
  terms: number
  rows: Row[]
}

/** Rough, and enough to join "ship", "ships" and "shipping". */
const stem = (word: string): string =>
  word.length < 4 ? word : word.replace(/(?<=...)(?:ings?|ed|ies|es|[esy])$/, '').replace(/(\p{L})\1$/u, '$1')

function group<Row extends Asked>(rows: Row[]): Row[][] {
  const groups: Group<Row>[] = []
  const byTerm = new Map<string, Group<Row>[]>()
  const byWording = new Map<string, Group<Row>>()

  function closest(terms: string[]): Group<Row> | undefined {
    const shared = new Map<Group<Row>, number>()
    for (const term of terms) {
      for (const other of byTerm.get(term)?.slice(-MOST_PER_TERM) ?? []) shared.set(other, (shared.get(other) ?? 0) + 1)
    }
    let best: { other?: Group<Row>; likeness: number } = { likeness: SAME_GAP }
    for (const [other, count] of shared) {
      const likeness = (2 * count) / (terms.length + other.terms)
      if (likeness >= best.likeness) best = { other, likeness }
    }
    return best.other
  }

  function start(terms: string[]): Group<Row> {
    const started: Group<Row> = { terms: terms.length, rows: [] }
    groups.push(started)
    for (const term of terms) {
      if (!byTerm.has(term)) byTerm.set(term, [])
      byTerm.get(term)!.push(started)
    }
    return started
  }

  for (const row of rows) {
    const terms = [...new Set(termsOf(row.question).map(stem))].sort()
    if (terms.length === 0) continue
    const home = byWording.get(terms.join()) ?? closest(terms) ?? start(terms)
    byWording.set(terms.join(), home)
    home.rows.push(row)
  }
  return groups.map((found) => found.rows)
}

const largestFirst = <Item>(groups: Iterable<Item[]>): Item[][] => [...groups].sort((a, b) => b.length - a.length)

/** Groups the questions that found nothing, the most frequent first. Thanks and greetings ask nothing, and are no gap. */
export const findGaps = <Row extends Asked>(unanswered: Row[]): { gap: Gap; rows: Row[] }[] =>
  largestFirst(group(unanswered)).map((rows, at) => {
    const asked = largestFirst(Map.groupBy(rows, ({ question }) => question).values()).map(([row]) => row!.question)
    const gap = {
      id: `gap:${at + 1}`,
      question: asked[0]!,
      count: rows.length,
      conversations: new Set(rows.map(({ conversation }) => conversation)).size,
      wordings: asked.slice(1, 1 + MOST_WORDINGS),
    }
    return { gap, rows }
  })
