import { type Call, type CallName, calls } from '../shared/calls'
import { dispatch, type Handlers } from '../shared/define-call'
import type { Context, Host } from './context'
import { controlHandlers } from './controls/handlers'
import { dossierHandlers } from './dossiers/handlers'
import { groundingHandlers } from './grounding/handlers'
import { judgeHandlers } from './judges/handlers'
import { libraryHandlers } from './library/handlers'
import { recordHandlers } from './records/handlers'
import { runHandlers } from './runs/handlers'
import { sampleHandlers } from './sample/handlers'
import { explainStoreError, Workspace } from './store/workspace'
import { trialHandlers } from './trials/handlers'
import { workspaceHandlers } from './workspace/handlers'

export interface Engine {
  call: Call
  /** Pauses long work. The calls that started it then resolve. */
  stop(): void
  close(): void
}

export function createEngine(host: Host): Engine {
  const stopper = new AbortController()
  const workspace = new Workspace(host.workspace)
  const context: Context = { ...host, workspace, stopping: stopper.signal }
  const handlers: Handlers<typeof calls> = {
    ...workspaceHandlers(context),
    ...libraryHandlers(context),
    ...runHandlers(context),
    ...judgeHandlers(context),
    ...trialHandlers(context),
    ...dossierHandlers(context),
    ...controlHandlers(context),
    ...groundingHandlers(context),
    ...recordHandlers(context),
    ...sampleHandlers(context),
  }

  async function call(name: CallName, input: unknown): Promise<unknown> {
    try {
      return await dispatch(calls, handlers, name, input)
    } catch (error) {
      throw explainStoreError(error, host.workspace)
    }
  }

  return { call: call as Call, stop: () => stopper.abort(), close: () => workspace.close() }
}
