import type { Material } from '../runs/kind'
import { type Answer, answersOf, type Conversation, type Message } from './conversation'
import { type Evidence, evidenceFrom, hasText, type NoEvidence, type SearchResult } from './guards/evidence'
import type { Answered } from './guards/verdict'
import { outsideWindow } from './guards/window'
import { searchKey, type Spec, type StoredSearch, storedSearchSchema } from './spec'

/** One answer of a run, with all that is known of it before a judge is asked. */
export interface Case extends Answer {
  position: number
  conversation: Conversation
  turn: number
  time: string | null
  kbTime: string | null
  outside: ReturnType<typeof outsideWindow>
  /** Null while the search has yet to be made. */
  search: SearchResult | null
  /** The cases of the same conversation, this one among them. */
  siblings: Case[]
}

function storedSearch(material: Material<Spec>, position: number): StoredSearch | null {
  const reply = material.reply(searchKey(position))
  return reply ? storedSearchSchema.parse(JSON.parse(reply.text)) : null
}

function casesOfConversation(material: Material<Spec>, hash: string, first: number): Case[] {
  const { spec } = material
  const conversation = JSON.parse(material.text(hash)) as Conversation
  const time = conversation.time ?? spec.stated_time
  const siblings: Case[] = []
  for (const [at, answer] of answersOf(conversation, spec.profile).entries()) {
    const position = first + at
    const stored = spec.source === 'logged' ? null : storedSearch(material, position)
    const baseTime = stored && spec.kb_time_from === 'query' ? stored.queried_at : spec.kb_time
    // A greeting answers no question, so there is nothing to search with.
    const search = spec.source === 'logged' ? answer.logged : hasText(answer.question) ? stored : {}
    const outside = outsideWindow(time, baseTime, spec.window_days)
    siblings.push({
      ...answer,
      position,
      conversation,
      turn: at + 1,
      time,
      kbTime: baseTime ?? time,
      outside,
      search,
      siblings,
    })
  }
  return siblings
}

export function* allCases(material: Material<Spec>): Generator<Case> {
  let first = 0
  for (const { hash, answers } of material.spec.conversations) {
    yield* casesOfConversation(material, hash, first)
    first += answers
  }
}

export function caseAt(material: Material<Spec>, position: number): Case | undefined {
  let first = 0
  for (const { hash, answers } of material.spec.conversations) {
    if (position < first + answers) return casesOfConversation(material, hash, first)[position - first]
    first += answers
  }
  return undefined
}

/** Null for an answer that no judge is asked about: it is out of the window, or its search is still to come. */
export const evidenceOf = ({ outside, search }: Case): Evidence | NoEvidence | null =>
  outside || !search ? null : evidenceFrom(search)

/** The messages before an answer that have something to read. */
export const historyOf = ({ conversation, index }: Case): Message[] =>
  conversation.messages.slice(0, index).filter(({ content }) => hasText(content))

/** What was logged or found before this answer, other than its own fragments. */
export function earlierFragments({ conversation, index, siblings, turn, search }: Case): string[] {
  const searches = [
    ...conversation.messages.slice(0, index),
    ...siblings.slice(0, turn - 1).map((other) => other.search),
  ]
  const texts = new Set(searches.flatMap((earlier) => earlier?.fragments ?? []).map(({ text }) => text))
  for (const { text } of search?.fragments ?? []) texts.delete(text)
  return [...texts].filter(hasText)
}

/** The bot's own earlier words are no part of the background: an invention does not back its repetition. */
export const answeredIn = (item: Case): Answered => ({
  answer: item.text,
  get background() {
    const said = historyOf(item).filter(({ role }) => role !== 'assistant')
    return [...earlierFragments(item), ...said.map(({ content }) => content)]
  },
})
