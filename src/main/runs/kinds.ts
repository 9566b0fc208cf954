import type { RunKindName } from '../../shared/runs'
import { checkKind } from '../dossiers/kind'
import { groundingKind } from '../grounding/kind'
import { trialKind } from '../trials/kind'
import type { RunKind } from './kind'

const KINDS: Partial<Record<RunKindName, RunKind>> = {
  trial: trialKind,
  check: checkKind,
  grounding: groundingKind,
}

export function kindNamed(name: RunKindName): RunKind {
  const kind = KINDS[name]
  if (!kind) throw new Error(`There is no kind of run named ${name}.`)
  return kind
}
