import { type AppEvent, fromResult, type Result } from '../../shared/bridge'
import { type Call, type CallName, calls } from '../../shared/calls'
import type { ApiKeys } from './api-keys'
import { EngineClient } from './engine-client'

const WATCH_INTERVAL_MS = 300

/** A workspace as the app holds it: one engine process reads and another works, so that no screen waits for work. */
export class OpenWorkspace {
  readonly path: string
  readonly #reader: EngineClient
  readonly #worker: EngineClient
  readonly #emit: (event: AppEvent) => void
  readonly #apiKeys: ApiKeys
  #watch: NodeJS.Timeout | undefined
  #closed = false

  constructor(path: string, emit: (event: AppEvent) => void, apiKeys: ApiKeys) {
    this.path = path
    this.#apiKeys = apiKeys
    this.#emit = emit
    const onCrash = (): void => emit({ type: 'engine-restarted' })
    this.#reader = new EngineClient({ name: 'Voir Dire reader', workspace: path, onCrash })
    this.#worker = new EngineClient({ name: 'Voir Dire worker', workspace: path, onCrash })
    void this.#watchForChanges()
  }

  async send(name: CallName, input: unknown): Promise<Result> {
    if (Object.hasOwn(calls, name) && calls[name].mode === 'query') return this.#reader.call(name, input)
    const result = await this.#worker.call(name, input, this.#apiKeys.all())
    this.#emit({ type: 'changed' })
    return result
  }

  readonly call = (async (name: CallName, input: unknown) => fromResult(await this.send(name, input))) as Call

  async close(): Promise<void> {
    this.#closed = true
    clearTimeout(this.#watch)
    await this.#worker.stop()
    await this.#reader.stop()
  }

  /** Notices a running trial's replies, and whatever the CLI does to the same workspace. */
  async #watchForChanges(seen?: unknown): Promise<void> {
    const result = await this.#reader.call('workspace.version', {})
    if (this.#closed) return
    const version = result.ok ? result.value : seen
    if (seen !== undefined && version !== seen) this.#emit({ type: 'changed' })
    this.#watch = setTimeout(() => void this.#watchForChanges(version), WATCH_INTERVAL_MS)
  }
}
