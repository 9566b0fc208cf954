import type { Reply } from '../../shared/replies'
import type { Workspace } from '../store/workspace'

interface ReplyRecord extends Pick<Reply, 'status' | 'text'> {
  model: string | null
  input_tokens: number | null
  output_tokens: number | null
}

const toReply = (record: ReplyRecord): Reply => ({
  status: record.status,
  text: record.text,
  model: record.model ?? undefined,
  inputTokens: record.input_tokens ?? undefined,
  outputTokens: record.output_tokens ?? undefined,
})

/** An answer takes the place of a failure, and nothing takes the place of an answer. Returns whether it was stored. */
export function saveReply(workspace: Workspace, run: string, key: string, reply: Reply): boolean {
  const { changes } = workspace.run(
    `INSERT INTO replies VALUES (?, ?, ?, ?, ?, ?, ?)
     ON CONFLICT DO UPDATE SET status = excluded.status, text = excluded.text, model = excluded.model,
       input_tokens = excluded.input_tokens, output_tokens = excluded.output_tokens
     WHERE status = 'failed'`,

    run,
    key,
    reply.status,
    reply.text.toWellFormed(),
    reply.model ?? null,
    reply.inputTokens ?? null,
    reply.outputTokens ?? null,
  )
  return changes > 0
}

export function getReply(workspace: Workspace, run: string, key: string): Reply | undefined {
  const record = workspace.get<ReplyRecord>(
    'SELECT status, text, model, input_tokens, output_tokens FROM replies WHERE run = ? AND key = ?',
    run,
    key,
  )
  return record && toReply(record)
}

export function* allReplies(workspace: Workspace, run: string): Generator<[key: string, reply: Reply]> {
  for (const record of workspace.iterate<ReplyRecord & { key: string }>(
    'SELECT * FROM replies WHERE run = ? ORDER BY key',
    run,
  )) {
    yield [record.key, toReply(record)]
  }
}
