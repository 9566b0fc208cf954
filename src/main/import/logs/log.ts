import type { Pair } from '../../../shared/pairs'
import type { Judgment } from '../judgments'
import type { Row, Table } from '../tables/table'

/** Another tool's output, read as pairs and, where it records a judge's calls, as judgments. */
export interface LogFormat {
  name: string
  /** A table that has all of these columns is such a log. */
  signature: string[]
  pairs(table: Table): IterableIterator<Pair>
  judgments?(table: Table): IterableIterator<Row<Judgment>>
}
