import { openTable } from '../tables/open'
import type { Recognise, Table } from '../tables/table'
import { fastChat } from './fastchat'
import type { LogFormat } from './log'
import { promptfoo } from './promptfoo'

const LOG_FORMATS: LogFormat[] = [fastChat, promptfoo]

const formatOf = (columns: unknown[]): LogFormat | undefined =>
  LOG_FORMATS.find(({ signature }) => signature.every((column) => columns.includes(column)))

/** Opens a table that may be another tool's log, and says whose. */
export async function openTableOrLog(path: string, recognise: Recognise): Promise<{ table: Table; log?: LogFormat }> {
  const table = await openTable(path, (names) => recognise(names) + (formatOf(names)?.signature.length ?? 0))
  return { table, log: formatOf(table.columns) }
}
