import type { Handlers } from '../../shared/define-call'
import type { recordCalls } from '../../shared/records'
import type { Context } from '../context'

export const recordHandlers = (_context: Context): Handlers<typeof recordCalls> => ({})
