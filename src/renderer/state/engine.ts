import { type Bridge, fromResult } from '../../shared/bridge'
import type { Call } from '../../shared/calls'
import type { HostCall } from '../../shared/host'

export const bridge = (window as unknown as { voirdire: Bridge<File> }).voirdire

const sender = (to: 'engine' | 'host') => async (name: string, input: unknown) =>
  fromResult(await bridge.send(to, name, input))

export const call = sender('engine') as Call
export const host = sender('host') as HostCall
