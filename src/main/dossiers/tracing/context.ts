import type { Span } from '../../../shared/quotes'
import { type Labels, labelsOf } from './labels'
import { type Statement, vicinityOf } from './statement'
import { type Subjects, subjectsOf } from './subjects'

/** What the text around a figure says that it is: of which record, and of which field. */
export type Context = Subjects & Labels

/** `peers` are others of its kind nearby. One year, one citation or one end of a range says nothing of the next. */
export function contextOf(statement: Statement, figure: Span, peers: Span[] = []): Context {
  const vicinity = vicinityOf(statement, figure)
  return Object.assign(subjectsOf(statement, figure, vicinity, peers), labelsOf(statement, figure, vicinity.clause))
}
