import type { z } from 'zod'
import { blindCalls } from './blind'
import { controlCalls } from './controls'
import type { OutputOf } from './define-call'
import { dossierCalls } from './dossiers'
import { groundingCalls } from './grounding'
import { judgeCalls } from './judges'
import { libraryCalls } from './library'
import { recordCalls } from './records'
import { runCalls } from './runs'
import { sampleCalls } from './sample'
import { trialCalls } from './trials'
import { workspaceCalls } from './workspace'

/** All that a host may ask of the engine. */
export const calls = {
  ...workspaceCalls,
  ...libraryCalls,
  ...runCalls,
  ...judgeCalls,
  ...trialCalls,
  ...dossierCalls,
  ...controlCalls,
  ...blindCalls,
  ...groundingCalls,
  ...recordCalls,
  ...sampleCalls,
}

type Calls = typeof calls
export type CallName = keyof Calls
export type CallInput<Name extends CallName> = z.input<Calls[Name]['input']>
export type CallOutput<Name extends CallName> = OutputOf<Calls[Name]>
export type Call = <Name extends CallName>(name: Name, input: CallInput<Name>) => Promise<CallOutput<Name>>
