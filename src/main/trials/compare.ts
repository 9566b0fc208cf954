import { UserError } from '../../shared/errors'
import { count, list } from '../../shared/format'
import { CHECK_IDS } from '../../shared/policy'
import type { PairRow } from '../../shared/trial-results'
import { CHECK_WORDS } from '../../shared/trial-wording'
import type { TrialComparison, TrialSpec } from '../../shared/trials'
import { meanRate, SIGNIFICANT, signTest } from '../statistics/intervals'
import { VALUES } from './groups'

export interface AssessedTrial {
  spec: TrialSpec
  rows: PairRow[]
}

function byContent({ spec, rows }: AssessedTrial): Map<string, PairRow> {
  return new Map(
    rows.map((row) => {
      const { id, left, right, expected } = spec.plan[row.position]!.pair
      return [JSON.stringify([id, left, right, expected]), row]
    }),
  )
}

/** Two trials, check by check, on the pairs that both judged. Only pairs on which they differ count in the sign test. */
export function compareTrials(first: AssessedTrial, second: AssessedTrial): TrialComparison {
  const others = byContent(second)
  const shared = [...byContent(first)].flatMap(([key, row]) =>
    others.has(key) ? [[row, others.get(key)!] as const] : [],
  )
  if (shared.length === 0) throw new UserError('These two trials judged no pair in common, so they cannot be compared.')

  const measures = CHECK_IDS.flatMap((id) => {
    const values = shared
      .map((rows) => rows.map(VALUES[id]))
      .filter((both): both is [number, number] => !both.includes(null))
    if (values.length === 0) return []
    const first_higher = values.filter(([a, b]) => a > b).length
    const second_higher = values.filter(([a, b]) => a < b).length
    const rates = { first: meanRate(values.map(([a]) => a)), second: meanRate(values.map(([, b]) => b)) }
    return {
      name: CHECK_WORDS[id].title,
      ...rates,
      first_higher,
      second_higher,
      p: signTest(first_higher, second_higher),
    }
  })
  // Several checks are looked at, so each must meet a stricter level.
  const differences = measures
    .filter(({ p }) => p < SIGNIFICANT / measures.length)
    .map(
      ({ name, first_higher, second_higher }) =>
        `${first_higher > second_higher ? 'better' : 'worse'} on ${name.toLowerCase()}`,
    )
  const finding =
    differences.length === 0
      ? 'no difference between the two trials is beyond chance'
      : `the second trial did ${list(differences)}`
  return { shared: shared.length, measures, headline: `On ${count(shared.length, 'shared pair')}, ${finding}.` }
}
