import { readFileSync } from 'node:fs'
import { toPair } from '../../src/main/controls/control'
import { applyEdits } from '../../src/main/controls/edits'
import { plantAt, SITES } from '../../src/main/controls/flaws'
import { generate } from '../../src/main/controls/generate'
import { readSource } from '../../src/main/controls/reading/reading'
import { findDocuments } from '../../src/main/import/documents/find'
import { Random } from '../../src/main/statistics/random'
import { sha256 } from '../../src/main/store/ids'
import { GENERATED_KINDS } from '../../src/shared/control-kinds'
import { completion, fencedText, startServer } from '../support/judge-server'
import { fixture } from '../support/paths'

/** Five short, invented reports on subjects other than medicine. Two have evidence. */
export const REPORTS = fixture('controls')

export const source = (text, evidence, name = 'report.md') => ({
  id: sha256(text),
  name,
  text,
  evidence: typeof evidence === 'object' ? JSON.stringify(evidence) : evidence,
})

export const sourcesIn = (folder) =>
  findDocuments([folder]).map(({ name, path, evidencePath }) =>
    source(readFileSync(path, 'utf8'), evidencePath && readFileSync(evidencePath, 'utf8'), name),
  )

export function pairsFrom(sources, recipe = {}) {
  const defaults = { count: 200, seed: 0, families: ['flaw', 'bait', 'null'], kinds: [...GENERATED_KINDS] }
  return generate(sources, { ...defaults, ...recipe }).controls.map(({ id, control }) =>
    toPair(
      id,
      control,
      sources.find((each) => each.id === control.source),
    ),
  )
}

/** Every flawed copy that one kind makes of a text under a few seeds. */
export function copies(kind, text, evidence, others = []) {
  const corpus = [source(text, evidence), ...others].map(readSource)
  const flaws = SITES[kind](corpus[0], corpus).flatMap((site) =>
    [0, 1, 2, 3, 4, 5].flatMap((seed) => plantAt(site, kind, corpus[0], new Random(seed)) ?? []),
  )
  return [...new Set(flaws.map(({ edits }) => applyEdits(text, edits)))]
}

/**
 * A simulated judge that knows the answers. It names the right side on accuracy, and on the other criteria whatever
 * `otherwise` gives.
 */
export function startOracle(pairs, otherwise = () => 'tie') {
  const better = new Map(
    pairs.flatMap(({ left, right, expected }) => [
      [sha256(left + right), { left: 'A', right: 'B', tie: 'tie' }[expected]],
      [sha256(right + left), { left: 'B', right: 'A', tie: 'tie' }[expected]],
    ]),
  )
  return startServer((body) => {
    const [A, B] = ['DOCUMENT A', 'DOCUMENT B'].map((name) => fencedText(body.messages.at(-1).content, name))
    const winner = better.get(sha256(A + B))
    const quote = A.match(/(?<=^| )[A-Za-z]+(?: [a-z]+){3}/m)[0]
    const scores = ['accuracy', 'evidence', 'coverage', 'candour', 'usefulness'].map((criterion) => ({
      criterion,
      quote,
      quote_from: 'A',
      winner: criterion === 'accuracy' || winner === 'tie' ? winner : otherwise(),
    }))
    return completion({ scores })
  })
}
