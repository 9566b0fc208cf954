import type { Handlers } from '../../shared/define-call'
import type { libraryCalls } from '../../shared/library'
import type { Context } from '../context'

export const libraryHandlers = (_context: Context): Handlers<typeof libraryCalls> => ({})
