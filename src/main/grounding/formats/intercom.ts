import { isRecord } from '../../import/json'
import type { Cells, Row } from '../../import/tables/table'

export const isIntercom = (row: Cells): boolean => row.type === 'conversation' && isRecord(row.source)

const record = (value: unknown): Cells => (isRecord(value) ? value : {})

function partsOf(conversation: Cells): Cells[] {
  const parts = [conversation.source, record(conversation.conversation_parts).conversation_parts].flat().map(record)
  return parts.filter(({ body, part_type }) => typeof body === 'string' && !String(part_type).startsWith('note'))
}

function speakerOf({ author }: Cells): 'user' | 'assistant' | 'teammate' {
  const { type, email, from_ai_agent } = record(author)
  if (type === 'bot' || from_ai_agent === true || /^operator\+.*@intercom\.io$/.test(String(email))) return 'assistant'
  return type === 'admin' || type === 'team' ? 'teammate' : 'user'
}

/**
 * Intercom's conversations as rows of our own. Teammates' replies are not the bot's, unless the file has no bot at
 * all: one that posts through the API does so as a teammate.
 */
export async function fromIntercom(rows: Row<Cells>[], warn: (warning: string) => void): Promise<Row<Cells>[]> {
  const { htmlToMarkdown } = await import('../../import/documents/html')
  const hasBot = rows.some(({ value }) => partsOf(value).some((part) => speakerOf(part) === 'assistant'))
  if (!hasBot) warn('No message in this export is from a bot, so teammates’ replies are taken as the answers.')
  return rows.map(({ where, value }) => {
    const messages = partsOf(value).map((part) => ({
      role: hasBot || speakerOf(part) === 'user' ? speakerOf(part) : 'assistant',
      content: htmlToMarkdown(part.body as string, where),
    }))
    return { where, value: { id: value.id, time: value.created_at, messages } }
  })
}
