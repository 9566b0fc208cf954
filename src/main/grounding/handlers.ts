import type { Handlers } from '../../shared/define-call'
import type { groundingCalls } from '../../shared/grounding'
import type { Context } from '../context'

export const groundingHandlers = (_context: Context): Handlers<typeof groundingCalls> => ({})
