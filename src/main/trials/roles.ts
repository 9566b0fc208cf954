import { mapTexts, type Pair, type Side } from '../../shared/pairs'
import type { PairRow, TrialResults } from '../../shared/trial-results'
import type { TrialSpec } from '../../shared/trials'
import { judgeDifficulty, measureControl, surfaceGap } from '../controls/difficulty'
import type { Material } from '../runs/kind'

export interface Roles {
  /** For each pair of the plan: what kind of control it is, or null for a task pair. */
  controls: PairRow['control'][]
  difficulty: TrialResults['difficulty']
}

/** An imported bait control may not say where its bait is. Bait adds text, so it is then on the longer side. */
function baitedSide({ family, bait_side, left, right }: Pair): Side | undefined {
  return bait_side ?? (family === 'bait' ? (left.length > right.length ? 'left' : 'right') : undefined)
}

/**
 * Sorts a plan's controls into hard and easy, before any reply is read. Each set is measured by itself, so that hard
 * controls cannot carry easy ones, and then all that are still hard together, so that small files cannot either.
 */
export function assignRoles({ spec, text }: Material<TrialSpec>): Roles {
  const controls: Roles['controls'] = spec.plan.map(() => null)
  const measured = spec.plan.flatMap(({ pair: stored, set }, position) => {
    const { expected, family = null, kind = null } = stored
    if (!expected) return []
    const pair = mapTexts({ ...stored, evidence: undefined }, text)
    const baited = expected === 'tie' ? undefined : baitedSide(pair)
    const role: PairRow['control'] = {
      expected,
      difficulty: 'hard',
      family,
      kind,
      bait_on: baited ? (baited === expected ? 'original' : 'flawed') : null,
    }
    controls[position] = role
    return [{ ...measureControl(pair, expected), set, role }]
  })
  if (measured.length === 0) return { controls, difficulty: [] }

  const taskGaps = spec.plan.flatMap(({ pair }) =>
    pair.expected ? [] : surfaceGap(mapTexts({ ...pair, evidence: undefined }, text)).gap,
  )
  function measure(set: string | null, members: typeof measured): Roles['difficulty'] {
    if (members.length === 0) return []
    const result = judgeDifficulty(members, taskGaps)
    const easy = members.filter((_, at) => result.easy[at])
    for (const { role } of easy) role.difficulty = 'too_easy'
    return [{ ...result.set, set, controls: members.length, easy: easy.length }]
  }
  const bySet = spec.sets.flatMap(({ name }, at) =>
    measure(
      name,
      measured.filter(({ set }) => set === at),
    ),
  )
  const hard = measured.filter(({ role }) => role.difficulty === 'hard')
  const isWholeSet = bySet.length === 1 && hard.length === measured.length
  return { controls, difficulty: isWholeSet ? bySet : [...bySet, ...measure(null, hard)] }
}
