import type { RunKindName } from '../../../shared/runs'
import { checkPresentation } from './check'
import { groundingPresentation } from './grounding'
import type { Presentation } from './presentation'
import { trialPresentation } from './trial'

export const PRESENTATIONS: Record<RunKindName, Presentation> = {
  trial: trialPresentation,
  check: checkPresentation,
  grounding: groundingPresentation,
}
