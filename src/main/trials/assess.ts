import { LIMIT_LINE } from '../../shared/outcome'
import { otherSide } from '../../shared/pairs'
import type { PairRow, TrialResults } from '../../shared/trial-results'
import type { TrialSpec } from '../../shared/trials'
import type { Assessment, Material } from '../runs/kind'
import { sum } from '../statistics/intervals'
import { type AssessedPair, Assessor } from './assessor'
import { knownBiases, notMeasured } from './caveats'
import { explain } from './explain'
import { catchRates, counts, discards, tendencies } from './figures'
import { decide, type Facts } from './outcome'

/** A control's document is its `source`. Without one it is its better side, or the original that it shares with others. */
function hardControls({ plan }: TrialSpec, rows: PairRow[]): Facts['hardControls'] {
  const originals = new Map(
    plan.flatMap(({ pair }) =>
      pair.expected && pair.expected !== 'tie' ? [[pair[pair.expected], pair.source ?? pair[pair.expected]]] : [],
    ),
  )
  return rows
    .filter(({ control, state }) => control?.difficulty === 'hard' && state !== 'undecided')
    .map(({ position }) => {
      const { source, expected, left, right } = plan[position]!.pair
      const sides = expected === 'tie' ? [left, right].sort() : [expected === 'left' ? left : right]
      const document = source ?? sides.map((side) => originals.get(side)).find(Boolean) ?? sides[0]!
      return { document, hasBetterSide: expected !== 'tie' }
    })
}

function comparisonOf({ plan }: TrialSpec, rows: PairRow[]): TrialResults['comparison'] {
  const tasks = rows.filter(({ control }) => !control)
  if (tasks.length === 0) return null
  const lost = tasks.flatMap(({ id, position, winner }) => {
    if (!winner || winner === 'tie') return []
    const side = otherSide(winner)
    return { pair: id, side, author: plan[position]!.pair[`${side}_author`] ?? null }
  })
  return { pairs: tasks.length, lost_both_ways: lost }
}

/** A trial's results from its spec and raw replies. A live trial, a replay and the verifier all end here. */
export function assessTrial(material: Material<TrialSpec>): Assessment<TrialResults, PairRow> {
  const { spec } = material
  const assessor = new Assessor(material)
  const count = assessor.startCount()
  const assessed: Omit<AssessedPair, 'models'>[] = []
  const models = new Set<string>()
  for (let position = 0; position < spec.plan.length && !count.stopped; position++) {
    const { models: reported, ...pair } = assessor.assess(position)
    assessed.push(pair)
    for (const model of reported) models.add(model)
    if (pair.outstanding === 0) count.add(pair.row)
  }

  const rows = assessed.map(({ row }) => row).filter(({ calls }) => calls.total > 0)
  const counted = counts(rows)
  const decision = decide({
    evidence: count.tests.evidence(),
    hardControls: hardControls(spec, rows),
    tooLong: counted.calls.unusable.too_long,
    outstanding: sum(assessed.map(({ outstanding }) => outstanding)),
    mayBorrow: spec.standing.cleared_by !== null && spec.standing.rejected_by.length === 0,
  })
  const measured = {
    ...counted,
    comparison: decision.outcome === 'not_rejected' ? comparisonOf(spec, rows) : null,
    plan: {
      pairs: spec.plan.length,
      tests: count.tests.size,
      threshold: count.tests.threshold,
      stopped_early: assessed.length < spec.plan.length,
      borrowed_controls: decision.borrowed ? spec.standing.cleared_by : null,
    },
    discards: discards(rows),
    tendencies: tendencies(rows),
    catch_rates: catchRates(rows),
    difficulty: assessor.roles.difficulty,
    models: [...models].sort(),
  }
  const oneWay = rows.length > 0 && rows.every(({ tags }) => tags.includes('one_way'))
  const results: TrialResults = {
    outcome: decision.outcome,
    limit: LIMIT_LINE,
    ...explain(decision, { ...counted, oneWay, needsPattern: spec.recorded?.needs_pattern }),
    checks: decision.checks,
    ...measured,
    biases: knownBiases(spec, measured),
    not_measured: notMeasured(spec, rows, measured),
  }
  return { results, rows }
}
