import { action } from './define-call'

export const SIMULATED_JUDGE = 'simulated:favours-a'
export const SIMULATED_DESK_JUDGE = 'simulated:matches-words'

export const sampleCalls = {
  /** Puts what is missing of the invented sample in the workspace. `runs.work` then makes the calls of its two runs. */
  'sample.load': action({}).returns<{ trial: string; desk: string }>(),
  /** The invented support desk alone. It gives the run, for `runs.work`. */
  'sample.loadDesk': action({}).returns<string>(),
}

/** The caveat that any run of such a judge carries, or false for a real one. */
export const simulatedCaveat = (spec: string): string | false =>
  spec.startsWith('simulated:') && 'The judge is simulated. No model was called.'
