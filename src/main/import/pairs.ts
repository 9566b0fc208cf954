import { basename } from 'node:path'
import { type Pair, pairSchema } from '../../shared/pairs'
import { JUDGMENT_LAYOUT, type Mapping, PAIR_LAYOUT, withoutFieldsOf } from '../../shared/tables'
import { withoutExtension } from './files'
import { openTableOrLog } from './logs/formats'
import { finderFor, idSchema, typedRows, withUniqueIds } from './rows'
import { repeatable } from './tables/table'

interface PairFile {
  /** What to call the set. */
  name: string
  /** Streams from the file, and throws at a bad row. */
  pairs: Iterable<Pair>
}

const schema = pairSchema.extend({ id: idSchema })

/** `mapping` may also name the fields of judgments, so that one serves both files of a replay. */
export async function openPairs(path: string, mapping: Mapping = {}): Promise<PairFile> {
  const format = { schema, columns: PAIR_LAYOUT.columns, mapping: withoutFieldsOf(JUDGMENT_LAYOUT, mapping) }
  const name = withoutExtension(basename(path))
  const { table, log } = await openTableOrLog(path, finderFor(format).recognise)
  if (log) return { name, pairs: repeatable(() => log.pairs(table)) }
  const rows = typedRows(table, format)
  return { name, pairs: repeatable(() => withUniqueIds(rows).map(({ value }) => value)) }
}
