import type { Handlers } from '../../shared/define-call'
import type { trialCalls } from '../../shared/trials'
import type { Context } from '../context'

export const trialHandlers = (_context: Context): Handlers<typeof trialCalls> => ({})
