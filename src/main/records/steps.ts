import { messageOf } from '../../shared/errors'
import type { Step } from '../../shared/records'

const STEP_NAMES = {
  envelope: 'Envelope',
  signatures: 'Signatures',
  files: 'No file added or removed',
  digests: 'Digests',
  trust: 'Trusted signer',
  decision: 'Decision allowed by the outcome',
  inputs: 'Inputs match their hashes',
  replies: 'No reply missing',
  report: 'Report drawn from the results',
  results: 'Results recomputed from the raw replies',
}
type StepId = keyof typeof STEP_NAMES

/** The named steps of one verification. Each is skipped until it is taken. */
export class Steps {
  readonly #taken = new Map<string, Pick<Step, 'state' | 'detail'>>()

  note(id: StepId, state: Step['state'], detail: string): void {
    this.#taken.set(id, { state, detail })
  }

  /** A step holds unless it throws: the record is someone else's data, so any error counts against it. */
  take<Value>(id: StepId, check: () => Value, describe: (value: Value) => string = String): Value | undefined {
    try {
      const value = check()
      this.note(id, 'holds', describe(value))
      return value
    } catch (error) {
      this.note(id, 'failed', messageOf(error))
      return undefined
    }
  }

  list(): Step[] {
    return Object.entries(STEP_NAMES).map(([id, name]) => ({
      id,
      name,
      ...(this.#taken.get(id) ?? { state: 'skipped', detail: 'Another step failed first.' }),
    }))
  }
}

export function insist(condition: unknown, problem: string): asserts condition {
  if (!condition) throw new Error(problem)
}
