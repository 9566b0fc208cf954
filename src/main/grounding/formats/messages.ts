import { UserError } from '../../../shared/errors'
import type { Role } from '../../../shared/grounding'
import { isRecord } from '../../import/json'
import { asText } from '../../import/tables/cells'
import { plainName } from '../../import/tables/columns'
import { type Cells, isBlank } from '../../import/tables/table'
import type { Message } from '../conversation'
import { readVerdict } from './earlier-verdict'
import { readFragments, readSearchError, readToolResult } from './fragments'

const ROLES = new Map(
  Object.entries({
    system: 'system developer',
    user: 'user customer human client visitor contact lead enduser',
    assistant: 'assistant bot chatbot ai model gpt agent',
    teammate: 'teammate admin humanagent staff',
    tool: 'tool function',
  } satisfies Record<Role, string>).flatMap(([role, names]) => names.split(' ').map((name) => [name, role as Role])),
)

const speakerOf = (message: Cells): unknown => message.role ?? message.type ?? message.from ?? ''

export const roleOf = (message: Cells): Role | undefined => ROLES.get(plainName(asText(speakerOf(message))))

function readRole(message: Cells, where: string): Role {
  const role = roleOf(message)
  if (role) return role
  const name = speakerOf(message)
  const found = isBlank(name) ? 'a message has no role' : `“${asText(name).slice(0, 60)}” is not a role`
  throw new UserError(
    `${where}: ${found}. Use user, assistant, system, tool, or teammate for a person on the support side.`,
  )
}

const blocksOf = (content: unknown): unknown[] => (isBlank(content) ? [] : [content].flat())

/** The text of a string or of content blocks. Thinking, pictures and tool calls have none. */
export function textOf(content: unknown): string {
  const texts = blocksOf(content).flatMap((block) => {
    if (!isRecord(block)) return isBlank(block) ? [] : asText(block)
    if (block.type === 'search_result') return textOf([block.title, ...blocksOf(block.content)])
    if (block.type === 'document' && isRecord(block.source) && block.source.type === 'text')
      return textOf(block.source.data)
    return textOf(block.text ?? block.refusal) || []
  })
  return texts.join('\n')
}

function toolMessage(content: unknown, tool: unknown, isError: boolean, where: string): Message {
  const isBlocks = Array.isArray(content) && content.every((block) => isRecord(block) && 'type' in block)
  const text = isBlocks || isBlank(content) ? textOf(content) : asText(content)
  const result = isError ? { error: text } : readToolResult(text, where)
  return { role: 'tool', content: result.error ?? '', tool: typeof tool === 'string' ? tool : undefined, ...result }
}

/** Reads one conversation's messages, in our form, OpenAI's, Anthropic's, or that of ragas or DeepEval. */
export class MessageReader {
  readonly messages: Message[] = []
  /** A result names its call, and only the call names the tool. */
  readonly #tools = new Map<unknown, unknown>()

  add(item: unknown, where: string): void {
    if (!isRecord(item)) throw new UserError(`${where}: a message is not an object with “role” and “content”.`)
    const content = item.content ?? item.text ?? item.value
    const blocks = blocksOf(content).filter(isRecord)
    for (const call of [item, ...blocks, ...blocksOf(item.tool_calls).filter(isRecord)]) this.#noteCall(call)
    if (item.type === 'function_call' || item.type === 'reasoning') return

    const role = item.type === 'function_call_output' ? 'tool' : readRole(item, where)
    const logged = {
      fragments: readFragments(item.fragments ?? item.retrieval_context ?? item.retrievalContext, where),
      error: readSearchError(item.search_error),
    }
    if (role === 'tool') {
      const tool = item.name ?? this.#tools.get(item.tool_call_id ?? item.call_id)
      this.messages.push(
        toolMessage(content ?? item.output, tool, item.is_error === true || item.status === 'error', where),
      )
      return
    }
    const results = blocks.filter(({ type }) => type === 'tool_result')
    const text = textOf(content)
    // Anthropic's API carries a tool's results in a user message, which is then no question.
    for (const result of results) {
      this.messages.push(
        toolMessage(result.content, this.#tools.get(result.tool_use_id), result.is_error === true, where),
      )
    }
    if (results.length > 0 && role === 'user') {
      if (text) this.messages.push({ role: 'tool', content: text })
    } else this.messages.push({ role, content: text, ...logged, verdict: readVerdict(item.verdict) })
  }

  #noteCall(call: Cells): void {
    const name = isRecord(call.function) ? call.function.name : call.name
    const id = call.call_id ?? call.id
    if (name !== undefined && id !== undefined) this.#tools.set(id, name)
  }
}
