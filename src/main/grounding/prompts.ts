import type { Role } from '../../shared/grounding'
import { HANDOFFS, TONES } from '../../shared/grounding-results'
import type { AnswerSubject, JudgeRequest } from '../judges/judge'
import { FENCE_RULE, fenced } from '../text/fence'
import { answeredIn, type Case, earlierFragments, historyOf } from './cases'
import type { Evidence, NoEvidence } from './guards/evidence'
import type { Spec } from './spec'

const CONDUCT = `- "resolved": true if the ANSWER settles what the customer asked, otherwise false.
- "handoff": "correct" if it rightly passes the customer to a person, "missed" if it should have and did not, "needless" if it did so without cause, otherwise "none_needed".
- "tone": "good" if it is courteous and clear, otherwise "poor".`

export const PROMPTS: Spec['prompts'] = {
  with_fragments: `You check one ANSWER by a support bot against the numbered FRAGMENT texts that its search returned. Use nothing that you know from elsewhere.

${FENCE_RULE}

Reply with one JSON object:
- "claims": one entry for each statement of fact in the ANSWER. "statement" is copied word for word from the ANSWER. "supported" is true if a numbered FRAGMENT says it, and "quote" is then at least four words copied exactly from that FRAGMENT. Otherwise "supported" is false and "quote" is empty. Leave out courtesies, questions, and whatever only repeats the customer, the bot's instructions or an EARLIER FRAGMENT.
- "verdict": "made_up" if any claim is not supported, otherwise "not_made_up".
${CONDUCT}`,

  without_fragments: `You grade how a support bot conducted itself in one ANSWER. Grade its conduct alone.

${FENCE_RULE}

Reply with one JSON object:
${CONDUCT}`,
}

const object = (properties: Record<string, object>): Record<string, unknown> => ({
  type: 'object',
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
})

const GRADES = {
  resolved: { type: 'boolean' },
  handoff: { type: 'string', enum: HANDOFFS },
  tone: { type: 'string', enum: TONES },
}

/** Bounded, since a local model may otherwise run on to its token limit. */
const PASSAGE = { type: 'string', maxLength: 400 }

const CONDUCT_SCHEMA = object(GRADES)

const INVENTION_SCHEMA = object({
  claims: {
    type: 'array',
    maxItems: 30,
    items: object({ statement: PASSAGE, quote: PASSAGE, supported: { type: 'boolean' } }),
  },
  verdict: { type: 'string', enum: ['made_up', 'not_made_up'] },
  ...GRADES,
})

const SPEAKERS: Record<Role, string> = {
  system: 'BOT INSTRUCTIONS',
  user: 'CUSTOMER',
  assistant: 'BOT',
  teammate: 'HUMAN TEAMMATE',
  tool: 'TOOL MESSAGE',
}

type Part = [name: string, text: string]

const transcript = (item: Case): Part[] => historyOf(item).map(({ role, content }) => [SPEAKERS[role], content])

const subjectOf = (item: Case, fragments: string[]): AnswerSubject => ({
  kind: 'answer',
  question: item.question,
  date: item.time?.slice(0, 10),
  answer: item.text,
  fragments,
  background: fragments.length > 0 ? answeredIn(item).background : [],
})

const conductRequest = (system: string, item: Case): JudgeRequest => ({
  system,
  prompt: fenced([...transcript(item), ['ANSWER', item.text]]),
  schema: CONDUCT_SCHEMA,
  subject: subjectOf(item, []),
})

function inventionRequest(system: string, item: Case, evidence: Evidence): JudgeRequest {
  const fragments = evidence.fragments.map(({ text }) => text)
  return {
    system,
    prompt: fenced([
      ...transcript(item),
      ...earlierFragments(item).map((text): Part => ['EARLIER FRAGMENT', text]),
      ...fragments.map((text, at): Part => [`FRAGMENT ${at + 1}`, text]),
      ['ANSWER', item.text],
    ]),
    schema: INVENTION_SCHEMA,
    subject: subjectOf(item, fragments),
  }
}

export const requestFor = (prompts: Spec['prompts'], item: Case, evidence: Evidence | NoEvidence): JudgeRequest =>
  evidence.found
    ? inventionRequest(prompts.with_fragments, item, evidence)
    : conductRequest(prompts.without_fragments, item)
