import type { Handlers } from '../../shared/define-call'
import type { dossierCalls } from '../../shared/dossiers'
import type { Context } from '../context'

export const dossierHandlers = (_context: Context): Handlers<typeof dossierCalls> => ({})
