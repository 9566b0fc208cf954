import { join } from 'node:path'
import { type UtilityProcess, utilityProcess } from 'electron'
import type { Result } from '../../shared/bridge'
import type { CallName } from '../../shared/calls'

export type EngineRequest = { id: number; name: CallName; input: unknown; apiKeys: Record<string, string> } | 'stop'
export interface EngineResponse {
  id: number
  result: Result
}

/** Calls in flight are paid for, so their replies are waited for even after the window has closed. */
const STOP_GRACE_MS = 60_000

/** One engine in a utility process. It starts with the first call, and again with the first call after a crash. */
export class EngineClient {
  readonly #options: { name: string; workspace: string; onCrash: () => void }
  readonly #waiting = new Map<number, (result: Result) => void>()
  #child: UtilityProcess | undefined
  #lastId = 0
  #stopping = false

  constructor(options: { name: string; workspace: string; onCrash: () => void }) {
    this.#options = options
  }

  call(name: CallName, input: unknown, apiKeys: Record<string, string> = {}): Promise<Result> {
    if (this.#stopping) return Promise.resolve({ ok: false, message: 'The workspace is closing.' })
    const id = ++this.#lastId
    ;(this.#child ??= this.#start()).postMessage({ id, name, input, apiKeys } satisfies EngineRequest)
    return new Promise((resolve) => this.#waiting.set(id, resolve))
  }

  /** Lets running work pause and the workspace close. */
  async stop(): Promise<void> {
    this.#stopping = true
    const child = this.#child
    if (!child) return
    child.postMessage('stop' satisfies EngineRequest)
    const timer = setTimeout(() => child.kill(), STOP_GRACE_MS)
    await new Promise((resolve) => child.once('exit', resolve))
    clearTimeout(timer)
  }

  #start(): UtilityProcess {
    const { name, workspace, onCrash } = this.#options
    const child = utilityProcess.fork(join(import.meta.dirname, 'engine-process.js'), [workspace], {
      serviceName: name,
    })
    child.on('message', ({ id, result }: EngineResponse) => {
      this.#waiting.get(id)?.(result)
      this.#waiting.delete(id)
    })
    child.on('exit', () => {
      this.#child = undefined
      for (const resolve of this.#waiting.values())
        resolve({ ok: false, message: 'The engine stopped before it could answer.' })
      this.#waiting.clear()
      if (!this.#stopping) onCrash()
    })
    return child
  }
}
