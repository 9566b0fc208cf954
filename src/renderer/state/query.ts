import { useEffect, useState } from 'react'
import { create } from 'zustand'
import type { CallInput, CallName, CallOutput } from '../../shared/calls'
import { messageOf } from '../../shared/errors'
import { call } from './engine'

const revisions = create(() => 0)

/** Has every query on screen asked again. */
export const refresh = (): void => revisions.setState((revision) => revision + 1, true)

export interface Queried<Name extends CallName> {
  data?: CallOutput<Name>
  error?: string
  /** The input that this answers. */
  asked?: CallInput<Name>
}

/**
 * A query's answer, kept current as the workspace changes. A null input asks nothing. With `keep`, the last answer
 * stays until the one for a new input arrives, which spares a list or a detail pane from flickering.
 */
export function useQuery<Name extends CallName>(
  name: Name,
  input: CallInput<Name> | null,
  { keep = false } = {},
): Queried<Name> {
  const key = JSON.stringify(input)
  const [state, setState] = useState<Queried<Name> & { key?: string }>({})

  useEffect(() => {
    const asked = JSON.parse(key) as CallInput<Name> | null
    if (asked === null) return
    let mounted = true
    let busy = false
    let stale = false
    let shown = ''
    // One request at a time, so that a slow query cannot pile up behind a fast-changing workspace.
    async function ask(): Promise<void> {
      stale = busy
      if (busy) return
      busy = true
      const next = await call(name, asked!).then(
        (data) => ({ data }),
        (error: unknown) => ({ error: messageOf(error) }),
      )
      busy = false
      if (!mounted) return
      const text = JSON.stringify(next)
      if (text !== shown) setState({ key, asked: asked!, ...next })
      shown = text
      if (stale) void ask()
    }
    void ask()
    const unsubscribe = revisions.subscribe(() => void ask())
    return () => {
      mounted = false
      unsubscribe()
    }
  }, [name, key])

  return state.key === key || (keep && input !== null) ? state : {}
}
