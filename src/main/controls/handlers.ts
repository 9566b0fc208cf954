import type { Handlers } from '../../shared/define-call'
import type { controlCalls } from '../../shared/controls'
import type { Context } from '../context'

export const controlHandlers = (_context: Context): Handlers<typeof controlCalls> => ({})
