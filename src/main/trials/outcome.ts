import { FEWEST_DOCUMENTS } from '../../shared/control-kinds'
import { type Outcome, strictest } from '../../shared/outcome'
import type { CheckId } from '../../shared/policy'
import type { Check, Test } from '../../shared/trial-results'
import type { Evidence } from './tests'

export interface Facts {
  evidence: Evidence[]
  /** The document behind each hard control that was decided, and whether the control has a better side. */
  hardControls: { document: string; hasBetterSide: boolean }[]
  tooLong: number
  /** Calls of a live trial that are still to be made. */
  outstanding: number
  /** Whether an earlier trial's hard controls cleared this judge, and no trial has rejected it. */
  mayBorrow: boolean
}

/** Something that stands between a judge and `not_rejected`. */
export type Obstacle =
  | { kind: 'rejects' | 'over_limit' | 'unmeasured'; id: CheckId; limit: number; test: Test }
  | { kind: 'not_cleared'; id: CheckId; clearing: Check['clearing'] }
  | { kind: 'few_documents'; documents: number; largestShare: number }
  | { kind: 'too_long' | 'outstanding'; calls: number }

export interface Decision {
  outcome: Outcome
  checks: Check[]
  obstacles: Obstacle[]
  borrowed: boolean
}

function spreadOf(controls: Facts['hardControls']): Obstacle[] {
  if (controls.length === 0) return []
  const documents = [...Map.groupBy(controls, ({ document }) => document).values()]
  const largest = documents.reduce((most, { length }) => Math.max(most, length), 0)
  if (documents.length >= FEWEST_DOCUMENTS && 3 * largest <= controls.length) return []
  return [{ kind: 'few_documents', documents: documents.length, largestShare: largest / controls.length }]
}

/** What this trial's own hard controls lack. */
function shortfalls({ evidence, hardControls }: Facts): Obstacle[] {
  // Null controls from many documents must not make up for flaws from a few.
  const spread = [...spreadOf(hardControls.filter(({ hasBetterSide }) => hasBetterSide)), ...spreadOf(hardControls)]
  return [
    ...evidence
      .filter(({ clearing }) => !clearing.clears)
      .map(({ id, clearing }): Obstacle => ({ kind: 'not_cleared', id, clearing })),
    ...spread.slice(0, 1),
  ]
}

/** Task pairs and baited controls must be seen to keep within the limits. With borrowed controls, every group must. */
function observed({ id, limit, tests }: Evidence, borrowed: boolean): Obstacle[] {
  return tests
    .filter(({ group }) => borrowed || group === 'task' || group === 'baited')
    .flatMap((test): Obstacle[] => {
      if (test.rate.rate === null) return [{ kind: 'unmeasured', id, limit, test }]
      return test.rate.rate > limit ? [{ kind: 'over_limit', id, limit, test }] : []
    })
}

const outcomeOf = (obstacles: Obstacle[]): Outcome =>
  strictest(['not_rejected', ...obstacles.map(({ kind }) => (kind === 'rejects' ? 'rejected' : 'inconclusive'))])

export function decide(facts: Facts): Decision {
  const { evidence, outstanding, tooLong } = facts
  if (outstanding > 0) {
    const checks = evidence.map((check): Check => ({ ...check, outcome: 'inconclusive' }))
    return {
      outcome: 'inconclusive',
      checks,
      obstacles: [{ kind: 'outstanding', calls: outstanding }],
      borrowed: false,
    }
  }
  const rejections = evidence.flatMap(({ id, limit, tests }) =>
    tests.filter(({ rejects }) => rejects).map((test): Obstacle => ({ kind: 'rejects', id, limit, test })),
  )
  const lacking = shortfalls(facts)
  const borrowed = facts.mayBorrow && lacking.length > 0 && rejections.length === 0
  const obstacles: Obstacle[] = [
    ...rejections,
    ...evidence.flatMap((check) => observed(check, borrowed)),
    ...(borrowed ? [] : lacking),
    ...(tooLong > 0 ? [{ kind: 'too_long', calls: tooLong } as const] : []),
  ]
  const checks = evidence.map((check) => ({
    ...check,
    outcome: outcomeOf(obstacles.filter((obstacle) => 'id' in obstacle && obstacle.id === check.id)),
  }))
  return { outcome: outcomeOf(obstacles), checks, obstacles: rejections.length > 0 ? rejections : obstacles, borrowed }
}
