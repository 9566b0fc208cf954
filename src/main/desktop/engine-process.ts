import { toResult } from '../../shared/bridge'
import { createEngine } from '../engine'
import { RESOURCES } from '../locations'
import type { EngineRequest, EngineResponse } from './engine-client'

let apiKeys: Record<string, string> = {}
const engine = createEngine({
  workspace: process.argv.at(-1)!,
  resources: RESOURCES,
  env: process.env,
  keyFor: (origin) => apiKeys[origin],
})
const running = new Set<Promise<unknown>>()

async function serve(request: EngineRequest): Promise<void> {
  if (request === 'stop') {
    engine.stop()
    await Promise.all(running)
    engine.close()
    process.exit()
  }
  apiKeys = request.apiKeys
  const pending = toResult(() => engine.call(request.name, request.input as never))
  running.add(pending)
  process.parentPort.postMessage({ id: request.id, result: await pending } satisfies EngineResponse)
  running.delete(pending)
}

process.parentPort.on('message', ({ data }) => void serve(data as EngineRequest))
