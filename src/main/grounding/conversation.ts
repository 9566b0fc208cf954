import type { Role } from '../../shared/grounding'
import type { EarlierVerdict } from '../../shared/grounding-results'
import type { Profile } from '../../shared/search'
import { hasText, type SearchResult } from './guards/evidence'

/** A message, with whatever it logs of a search. */
export interface Message extends SearchResult {
  role: Role
  content: string
  tool?: string
  verdict?: EarlierVerdict
}

export interface Conversation {
  id: string
  time: string | null
  messages: Message[]
}

export interface Answer {
  /** Its place in `messages`. */
  index: number
  text: string
  question: string
  /** The question after as many earlier ones as the bot's search is given. */
  query: string
  logged: SearchResult
  earlierVerdict: EarlierVerdict | null
}

export const isAnswer = ({ role, content }: Message): boolean => role === 'assistant' && hasText(content)

export const logsSearch = ({ fragments, error }: SearchResult): boolean =>
  fragments !== undefined || error !== undefined

/** Several searches for one answer failed only if none of them found anything. */
function pooled(searches: SearchResult[]): SearchResult {
  if (searches.length === 0) return {}
  const fragments = searches.flatMap((search) => (search.error === undefined ? (search.fragments ?? []) : []))
  if (fragments.some(({ text }) => hasText(text))) return { fragments }
  return { fragments, error: searches.find(({ error }) => error !== undefined)?.error }
}

export function answersOf(
  { messages }: Conversation,
  { earlier_questions, tools }: Pick<Profile, 'earlier_questions' | 'tools'>,
): Answer[] {
  const answers: Answer[] = []
  const questions: string[] = []
  let searches: SearchResult[] = []
  let isAsking = false
  for (const [index, message] of messages.entries()) {
    const { role, content, tool, fragments, error } = message
    if (role === 'user') {
      questions.push(isAsking ? `${questions.pop()}\n${content}` : content)
      searches = []
      isAsking = true
    }
    if (isAnswer(message)) {
      answers.push({
        index,
        text: content,
        question: questions.at(-1) ?? '',
        query: questions.slice(-1 - earlier_questions).join('\n'),
        logged: logsSearch(message) ? { fragments, error } : pooled(searches),
        earlierVerdict: message.verdict ?? null,
      })
    } else if (logsSearch(message) && (role !== 'tool' || tools.length === 0 || tools.includes(tool ?? ''))) {
      searches.push(message)
    }
    if (isAnswer(message) || role === 'teammate') isAsking = false
  }
  return answers
}
