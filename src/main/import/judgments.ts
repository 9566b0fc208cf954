import { basename } from 'node:path'
import { z } from 'zod'
import { UserError } from '../../shared/errors'
import { SIDES } from '../../shared/pairs'
import { JUDGMENT_LAYOUT, type Mapping, PAIR_LAYOUT, withoutFieldsOf } from '../../shared/tables'
import { parseJson } from './json'
import { openTableOrLog } from './logs/formats'
import { finderFor, idSchema, typedRows } from './rows'
import { repeatable, type Row } from './tables/table'

const schema = z.object({
  pair_id: idSchema,
  first: z.enum(SIDES),
  run: z.int().min(0).optional(),
  /** The trial parses `scores`, `winner` and `reply`: what it cannot read is the judge's fault, not the file's. */
  scores: z.unknown().optional(),
  winner: z.string().trim().optional(),
  reply: z.string().optional(),
  /** The call failed, and this is why. */
  error: z.string().optional(),
})
export type Judgment = z.infer<typeof schema>

/** A blank `reply` is the judge's answer, unless the row gives its answer in another column. */
function settle({ where, value }: Row<Judgment>): Row<Judgment> {
  // A list that is still text did not parse: the cell was damaged, or written by something other than JSON.
  if (typeof value.scores === 'string' && /^\s*[[{]/.test(value.scores)) parseJson(value.scores, `${where}: “scores”`)
  const hasOther = value.scores !== undefined || value.winner !== undefined || value.error !== undefined
  if (!hasOther && value.reply === undefined)
    throw new UserError(`${where}: a judgment needs one of “scores”, “winner” or “reply”.`)
  if (hasOther && !value.reply?.trim()) delete value.reply
  return { where, value }
}

/** `mapping` may also name the fields of pairs, so that one serves both files of a replay. */
export async function readJudgments(path: string, mapping: Mapping = {}): Promise<Iterable<Row<Judgment>>> {
  const format = {
    schema,
    columns: JUDGMENT_LAYOUT.columns,
    mapping: withoutFieldsOf(PAIR_LAYOUT, mapping),
    keepBlank: ['reply'],
  }
  const finder = finderFor(format)
  const { table, log } = await openTableOrLog(path, finder.recognise)
  if (log?.judgments) return repeatable(() => log.judgments!(table))
  if (log) throw new UserError(`${basename(path)} holds ${log.name}, which give pairs but no judgments.`)
  if (!finder.find(table.columns).first && SIDES.every((side) => table.columns.includes(side)))
    throw new UserError(
      `${basename(path)} holds pairs, not judgments. A replay takes the pairs, and then the judgments.`,
    )
  const rows = typedRows(table, format)
  return repeatable(() => Iterator.from(rows).map(settle))
}
