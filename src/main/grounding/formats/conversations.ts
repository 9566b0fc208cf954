import { basename } from 'node:path'
import { z } from 'zod'
import { messageOf, UserError } from '../../../shared/errors'
import { list, number } from '../../../shared/format'
import { CONVERSATION_LAYOUT } from '../../../shared/grounding-tables'
import { type Mapping, unmapped } from '../../../shared/tables'
import { isRecord, readJson } from '../../import/json'
import { finderFor, idSchema, typedRows, withUniqueIds } from '../../import/rows'
import { arrayTable, isJsonLines } from '../../import/tables/json-rows'
import { openTable, tableFormat } from '../../import/tables/open'
import { type Cells, isBlank, type Row, type Table } from '../../import/tables/table'
import { parseTime } from '../../import/time'
import { type Conversation, isAnswer } from '../conversation'
import { verdictFromFaithfulness, verdictFromMetrics } from './earlier-verdict'
import { structured } from './fragments'
import { fromIntercom, isIntercom } from './intercom'
import { MessageReader, roleOf, textOf } from './messages'

/** Each answer is judged with all that came before it, so the work grows with the square of a conversation's length. */
const MOST_MESSAGES = 2000

const text = z.string().optional()
const anything = z.unknown().optional()

const rowSchema = z.object({
  conversation: idSchema.optional(),
  id: idSchema.optional(),
  time: text,
  date: text,
  messages: anything,
  system: anything,
  role: text,
  content: anything,
  question: anything,
  answer: anything,
  fragments: anything,
  search_error: anything,
  verdict: text,
  faithfulness: text,
  metrics: anything,
} satisfies Record<keyof typeof CONVERSATION_LAYOUT.columns, z.ZodType>)
type Fields = z.infer<typeof rowSchema>

function timeOf({ time, date, messages }: Fields, where: string): string | null {
  const first = [messages]
    .flat()
    .filter(isRecord)
    .map((message) => message.time ?? message.timestamp ?? message.created_at)
    .find((value) => !isBlank(value))
  const isClockOnly = date !== undefined && /^\s*\d\d?:\d\d/.test(time ?? '')
  const written = isClockOnly ? `${date} ${time}` : (time ?? (first as string | undefined))
  try {
    return written === undefined ? null : parseTime(written)
  } catch (error) {
    throw new UserError(`${where}: ${messageOf(error)}`)
  }
}

const isListWith = (key: string, cell: unknown): cell is Cells[] =>
  Array.isArray(cell) && cell.every((item) => isRecord(item) && key in item)

/** Content blocks are read as such. Any other cell that looks like JSON is text all the same. */
const contentOf = (cell: unknown): unknown =>
  typeof cell === 'object' && !isListWith('type', cell) ? JSON.stringify(cell) : cell

/** An answer is its text, or a provider's whole response. */
function answerIn(cell: unknown): Cells {
  const message = isRecord(cell) && isListWith('message', cell.choices) ? cell.choices[0]?.message : cell
  return isRecord(message) && 'role' in message ? message : { role: 'assistant', content: contentOf(cell) }
}

/** What a row says of a search or a verdict is about its last answer. */
function withLastAnswer(turns: unknown[], about: Cells): unknown[] {
  const last = turns.findLastIndex((turn) => isRecord(turn) && roleOf(turn) === 'assistant')
  return last < 0 ? turns : turns.with(last, { ...about, ...(turns[last] as Cells) })
}

/** The messages that one row holds, and whether they are a whole conversation. */
function messagesIn(fields: Fields, where: string): { items: unknown[]; isWhole: boolean } {
  const { system, role, content, question, answer, fragments, search_error } = fields
  const verdict = fields.verdict ?? verdictFromFaithfulness(fields.faithfulness) ?? verdictFromMetrics(fields.metrics)
  const about = { fragments, search_error, verdict }
  const opening = system === undefined ? [] : [{ role: 'system', content: textOf(system) }]
  const closing = answer === undefined ? [] : [answerIn(answer)]
  const turns = structured(fields.messages ?? question, where)
  if (fields.messages !== undefined || isListWith('content', turns)) {
    if (!Array.isArray(turns)) throw new UserError(`${where}: “messages” is not a list of messages.`)
    return { items: withLastAnswer([...opening, ...(turns as unknown[]), ...closing], about), isWhole: true }
  }
  if (answer !== undefined || (question !== undefined && content === undefined)) {
    const asked = { role: 'user', content: contentOf(question ?? content) }
    return { items: [...opening, asked, { ...about, ...answerIn(answer) }], isWhole: false }
  }
  if (role === undefined && content === undefined)
    throw new UserError(`${where} has no messages, and no question and answer.`)
  return { items: [{ role, content: contentOf(content), ...about }], isWhole: false }
}

/** The messages of one row. */
interface Part {
  where: string
  time: string | null
  items: unknown[]
}

/** Where each row has a time, that decides their order. In a file saved newest first, so are the rows of one minute. */
function inOrder(parts: Part[]): Part[] {
  if (parts.some(({ time }) => time === null)) return parts
  const byTime = (a: Part, b: Part): number => Date.parse(a.time!) - Date.parse(b.time!)
  const isNewestFirst = byTime(parts[0]!, parts.at(-1)!) > 0
  return (isNewestFirst ? parts.toReversed() : parts).toSorted(byTime)
}

function join(id: string, parts: Part[]): Row<Conversation> {
  const ordered = inOrder(parts)
  const reader = new MessageReader()
  for (const { items, where } of ordered) for (const item of items) reader.add(item, where)
  const { where } = parts[0]!
  if (reader.messages.length > MOST_MESSAGES) {
    throw new UserError(`${where}: the conversation “${id}” is over the limit of ${number(MOST_MESSAGES)} messages.`)
  }
  return { where, value: { id, time: ordered.find(({ time }) => time)?.time ?? null, messages: reader.messages } }
}

function* gather(rows: Iterable<Row<Fields>>, file: string): Generator<Row<Conversation>> {
  const open = new Map<string, Part[]>()
  let count = 0
  for (const { where, value: fields } of rows) {
    count++
    const { items, isWhole } = messagesIn(fields, where)
    const part = { where, time: timeOf(fields, where), items }
    // Messages that name no conversation are one conversation. Questions and answers that name none each stand alone.
    const id = fields.conversation ?? fields.id ?? (isWhole || items.length > 1 ? String(count) : file)
    if (isWhole) yield join(id, [part])
    else if (open.has(id)) open.get(id)!.push(part)
    else open.set(id, [part])
  }
  for (const [id, parts] of open) yield join(id, parts)
}

/** Refuses, at its end, a log in which there turns out to be nothing to judge. */
function* checked(
  rows: Iterable<Row<Conversation>>,
  file: string,
  warn: (warning: string) => void,
): Generator<Conversation> {
  const has = { answer: false, question: false, exchange: false }
  for (const { value } of rows) {
    has.answer ||= value.messages.some(isAnswer)
    has.question ||= value.messages.some(({ role, content }) => role === 'user' && content !== '')
    has.exchange ||= value.messages.length > 1
    yield value
  }
  if (!has.answer) throw new UserError(`${file} has no answer by an assistant, so there is nothing to judge.`)
  if (!has.question)
    warn(`${file} has no customer’s question, so nothing can be searched for. Map one: --map question=COLUMN.`)
  else if (!has.exchange) {
    throw new UserError(
      `Every conversation in ${file} is a single message. Name the column that joins them: --map conversation=COLUMN.`,
    )
  }
}

/** The rows of a JSON file in which the usual search for rows would go astray. */
function exportedRows(path: string): unknown[] | null {
  if (tableFormat(path) !== 'json' || isJsonLines(path)) return null
  const value = readJson(path)
  if (!isRecord(value)) return null
  if (isIntercom(value) || [value.messages, value.turns, value.user_input].some(Array.isArray)) return [value]
  const run = isRecord(value.testRunData) ? value.testRunData : value
  const cases = [run.testCases, run.conversationalTestCases].filter(Array.isArray).flat()
  return cases.length > 0
    ? cases.map((testCase: unknown) => (isRecord(testCase) ? { id: testCase.name, ...testCase } : testCase))
    : null
}

function checkColumns(table: Table, found: Mapping): void {
  if (unmapped(CONVERSATION_LAYOUT, found).length === 0 || found.question) return
  throw new UserError(
    `${table.header} has no conversations. It needs “messages”, or “role” and “content”, or “question” and “answer”. ` +
      `Its columns are ${list(table.columns.slice(0, 20))}. Rename them, or map them: --map answer=COLUMN.`,
  )
}

/** The conversations of a log in any format that docs/grounding.md lists. It throws where none has an answer. */
export async function readConversations(
  path: string,
  mapping: Mapping,
  warn: (warning: string) => void,
): Promise<Iterable<Conversation>> {
  const file = basename(path)
  const format = { schema: rowSchema, columns: CONVERSATION_LAYOUT.columns, mapping }
  const finder = finderFor(format)
  const exported = exportedRows(path)
  let table = exported ? arrayTable(exported, file) : await openTable(path, finder.recognise)
  const [first] = table.rows
  if (first && isIntercom(first.value)) {
    table = { ...table, columns: ['id', 'time', 'messages'], rows: await fromIntercom([...table.rows], warn) }
  }
  checkColumns(table, finder.find(table.columns))
  return checked(withUniqueIds(gather(typedRows(table, format), file)), file, warn)
}
