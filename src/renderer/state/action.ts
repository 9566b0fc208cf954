import { useState } from 'react'
import { messageOf } from '../../shared/errors'

export interface Action<Arguments extends unknown[]> {
  run: (...values: Arguments) => void
  busy: boolean
  error: string | null
}

/** Work that a form starts, with its error for showing in place. For an error as a notice, use `attempt`. */
export function useAction<Arguments extends unknown[]>(work: (...values: Arguments) => unknown): Action<Arguments> {
  const [state, setState] = useState<{ busy: boolean; error: string | null }>({ busy: false, error: null })
  async function run(...values: Arguments): Promise<void> {
    setState({ busy: true, error: null })
    try {
      await work(...values)
      setState({ busy: false, error: null })
    } catch (error) {
      setState({ busy: false, error: messageOf(error) })
    }
  }
  return { ...state, run: (...values) => void run(...values) }
}
