import { otherSide, type Pair, type Side } from '../../shared/pairs'
import type { Rubric } from '../../shared/rubric'
import type { TrialSpec } from '../../shared/trials'
import type { JudgeRequest } from '../judges/judge'
import { FENCE_RULE, fenced } from '../text/fence'

const LONGEST_QUOTE = 400

export function systemPrompt({ instructions, criteria }: Rubric): string {
  return [
    instructions,
    FENCE_RULE,
    `Score each of these criteria exactly once:\n${criteria.map(({ id, description }) => `- ${id}${description && `: ${description}`}`).join('\n')}`,
    `For each criterion, ties included, copy out the one passage that best supports your verdict, word for word and ` +
      `without omissions, from 20 to ${LONGEST_QUOTE} characters long. Name its source in "quote_from". Code checks ` +
      `every quote, and a score whose quote is not in that source is thrown away.`,
    'Reply with one JSON object and nothing else:\n' +
      '{"scores": [{"criterion": "…", "quote": "…", "quote_from": "A" | "B" | "evidence", "winner": "A" | "B" | "tie"}]}',
  ].join('\n\n')
}

const closedObject = (properties: Record<string, unknown>): Record<string, unknown> => ({
  type: 'object',
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
})

const replySchema = (criteria: string[], hasEvidence: boolean): Record<string, unknown> =>
  closedObject({
    scores: {
      type: 'array',
      minItems: criteria.length,
      maxItems: criteria.length,
      // The quote comes before the winner, so that a model finds its grounds before it decides.
      items: closedObject({
        criterion: { type: 'string', enum: criteria },
        quote: { type: 'string', maxLength: LONGEST_QUOTE },
        quote_from: { type: 'string', enum: hasEvidence ? ['A', 'B', 'evidence'] : ['A', 'B'] },
        winner: { type: 'string', enum: ['A', 'B', 'tie'] },
      }),
    },
  })

/** The request for one orientation. Of a pair it takes the four texts and nothing else, which keeps the judge blind. */
export function requestFor(
  { system, rubric }: Pick<TrialSpec, 'system' | 'rubric'>,
  pair: Pair,
  first: Side,
): JudgeRequest {
  const { task, evidence } = pair
  const [A, B] = [pair[first], pair[otherSide(first)]]
  const criteria = rubric.criteria.map(({ id }) => id)
  // What both orientations share comes first, where a provider's cache can reuse it.
  const parts = Object.entries({ TASK: task, EVIDENCE: evidence, 'DOCUMENT A': A, 'DOCUMENT B': B })
  return {
    system,
    prompt: fenced(parts.filter((part): part is [string, string] => part[1] !== undefined)),
    schema: replySchema(criteria, evidence !== undefined),
    subject: { kind: 'pair', A, B, task, evidence, criteria },
  }
}
