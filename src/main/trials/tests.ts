import { CHECK_IDS, type CheckId, type Policy } from '../../shared/policy'
import type { Check, Group, PairRow, Test } from '../../shared/trial-results'
import { rate, rounded } from '../statistics/intervals'
import { EVIDENCE_NEEDED, SequentialTest } from '../statistics/sequential'
import { groupsOf, helpsToClear, TESTED_GROUPS, VALUES } from './groups'

export type Evidence = Omit<Check, 'outcome'>

/** A trial's planned tests, fed one pair at a time. */
export class Tests {
  /** The evidence at which any one test rejects. It grows with their number, which holds the joint error to 5%. */
  readonly threshold: number
  readonly #limits: Policy['limits']
  readonly #rejecting: { id: CheckId; group: Group; test: SequentialTest }[]
  readonly #clearing: Map<CheckId, SequentialTest>

  constructor(limits: Policy['limits'], roles: PairRow['control'][], tested: CheckId[]) {
    const planned = new Set(roles.flatMap(groupsOf))
    this.#limits = limits
    this.#rejecting = tested.flatMap((id) =>
      TESTED_GROUPS[id]
        .filter((group) => planned.has(group))
        .map((group) => ({ id, group, test: new SequentialTest('above', limits[id]) })),
    )
    this.#clearing = new Map(CHECK_IDS.map((id) => [id, new SequentialTest('below', limits[id])]))
    this.threshold = EVIDENCE_NEEDED * this.#rejecting.length
  }

  get size(): number {
    return this.#rejecting.length
  }

  get rejects(): boolean {
    return this.#rejecting.some(({ test }) => test.reaches(this.threshold))
  }

  /** No fewer further pairs could reject. */
  get fewestToReject(): number {
    return Math.min(...this.#rejecting.map(({ test }) => test.fewestNeeded(this.threshold)))
  }

  add(row: PairRow): void {
    const groups = groupsOf(row.control)
    for (const [id, clearing] of this.#clearing) {
      const value = VALUES[id](row)
      if (value === null) continue
      for (const planned of this.#rejecting)
        if (planned.id === id && groups.includes(planned.group)) planned.test.add(value)
      if (helpsToClear(id, row.control)) clearing.add(value)
    }
  }

  /** No replies to a pair could leave less evidence for rejecting than this does. It clears nothing. */
  addFlawless(role: PairRow['control']): void {
    for (const { group, test } of this.#rejecting) if (groupsOf(role).includes(group)) test.add(0)
  }

  /** `false_preference` is a check only where there are null controls; the others are always needed. */
  evidence(): Evidence[] {
    const measured = (test: SequentialTest): Pick<Test, 'rate' | 'log10_evidence'> => ({
      rate: rate(test.total, test.n),
      log10_evidence: rounded(test.log10Evidence),
    })
    const checks = [...this.#clearing].map(([id, clearing]) => ({
      id,
      limit: this.#limits[id],
      tests: this.#rejecting
        .filter((planned) => planned.id === id)
        .map(({ group, test }) => ({ group, ...measured(test), rejects: test.reaches(this.threshold) })),
      clearing: {
        ...measured(clearing),
        clears: clearing.reaches(EVIDENCE_NEEDED),
        pairs_needed: clearing.valuesNeeded(EVIDENCE_NEEDED),
      },
    }))
    return checks.filter(({ id, tests }) => id !== 'false_preference' || tests.length > 0)
  }
}
