import { basename } from 'node:path'
import { type Pair, pairSchema } from '../../shared/pairs'
import { JUDGMENT_LAYOUT, type Mapping, PAIR_LAYOUT, withoutFieldsOf } from '../../shared/tables'
import { withoutExtension } from './files'
import { idSchema, readRows, withUniqueIds } from './rows'
import { repeatable } from './tables/table'

export interface PairFile {
  /** What to call the set. */
  name: string
  /** Streams from the file, and throws at a bad row. */
  pairs: Iterable<Pair>
}

const schema = pairSchema.extend({ id: idSchema })

/** `mapping` may also name the fields of judgments, so that one serves both files of a replay. */
export async function openPairs(path: string, mapping: Mapping = {}): Promise<PairFile> {
  const format = { schema, columns: PAIR_LAYOUT.columns, mapping: withoutFieldsOf(JUDGMENT_LAYOUT, mapping) }
  const rows = await readRows(path, format)
  return {
    name: withoutExtension(basename(path)),
    pairs: repeatable(() => withUniqueIds(rows).map(({ value }) => value)),
  }
}
