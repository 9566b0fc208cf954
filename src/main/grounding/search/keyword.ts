import type { Workspace } from '../../store/workspace'
import { findSentences } from '../../text/sentences'
import { type Base, indexOf, type Scope, type Scores } from './bases'
import { termsOf } from './terms'

const TITLE_WEIGHT = 2
/** What one term can earn in BM25, for each unit of its weight, however often it occurs: k1 + 1. */
const SATURATION = 2.2
/** A base of five articles says little about which words are rare, so it is weighed as if it had this many more. */
const PRIOR_FRAGMENTS = 100
/** The weight of the words around a question, such as who the customer is and why they ask. */
const ASIDE = 0.3
const MOST_TERMS = 64
/** Once this many fragments are scored, commoner terms only add to the scores of the leaders. */
const MOST_CANDIDATES = 5000
const LEADERS = 1000

/** The query's terms, each with how much it matters to what is asked. */
function weighted(query: string): Map<string, number> {
  const sentences = findSentences(query).map(({ start, end }) => query.slice(start, end))
  const asked = new Set(termsOf(sentences.filter((sentence) => /[?？]/.test(sentence)).join(' ')))
  const terms = [...new Set([...asked, ...termsOf(query)])].slice(0, MOST_TERMS)
  return new Map(terms.map((term) => [term, asked.size < 2 || asked.has(term) ? 1 : ASIDE]))
}

export const highest = (scores: Scores, count: number): [fragment: number, score: number][] =>
  [...scores].sort(([a, aScore], [b, bScore]) => bScore - aScore || a - b).slice(0, count)

/**
 * BM25 as a share of the most that the query could earn. A term that the base lacks counts in full against every
 * fragment, which is what keeps an off-topic question's scores low, and the scale the same for every query.
 */
export function keywordScorer(workspace: Workspace, base: Base, scope: Scope): (query: string) => Scores {
  const index = indexOf(base.id)
  const from = `FROM ${index} WHERE ${index} MATCH ?`
  const scored = `SELECT rowid, -bm25(${index}, ${TITLE_WEIGHT}, 1) ${from} AND rowid BETWEEN ${scope.first} AND ${scope.last}`
  const everywhere = workspace.db.prepare<[string], [number, number]>(scored).raw()
  const among = workspace.db
    .prepare<[string, string], [number, number]>(`${scored} AND +rowid IN (SELECT value FROM json_each(?))`)
    .raw()

  return (query) => {
    const terms = Array.from(weighted(query), ([term, matters]) => {
      const phrase = `"${term}"`
      const n = workspace.count(`SELECT count(*) ${from}`, phrase)
      // FTS5's own weight is next to nothing for a term in half of the fragments, so it is divided out.
      const builtIn = Math.log((base.fragments - n + 0.5) / (n + 0.5))
      const weight = matters * Math.log((base.fragments + PRIOR_FRAGMENTS + 1) / (n + 0.5))
      return { phrase, n, weight, builtIn: builtIn > 0 ? builtIn : 1e-6 }
    })
    const most = SATURATION * terms.reduce((total, { weight }) => total + weight, 0)
    const scores: Scores = new Map()
    let leaders: string | undefined
    for (const { phrase, n, weight, builtIn } of terms.filter((term) => term.n > 0).sort((a, b) => a.n - b.n)) {
      if (scores.size >= LEADERS && scores.size + n > MOST_CANDIDATES && base.fragments > 2 * MOST_CANDIDATES) {
        leaders ??= JSON.stringify(highest(scores, LEADERS).map(([fragment]) => fragment))
      }
      for (const [fragment, score] of leaders ? among.all(phrase, leaders) : everywhere.all(phrase)) {
        if (scope.has(fragment)) scores.set(fragment, (scores.get(fragment) ?? 0) + (weight * score) / builtIn / most)
      }
    }
    return scores
  }
}
