import { z } from 'zod'
import { type Grades, HANDOFFS, type Reason, TONES } from '../../shared/grounding-results'
import type { Reply } from '../../shared/replies'
import { type JsonObject, soleVerdict } from '../text/reply-json'

/** A field that is missing or malformed backs nothing and accuses nothing, and the guards then discard the verdict. */
const claimSchema = z
  .object({
    statement: z.string().catch(''),
    quote: z.string().catch(''),
    supported: z.boolean().nullable().catch(null),
  })
  .catch({ statement: '', quote: '', supported: null })
export type Claim = z.infer<typeof claimSchema>

const replySchema = z.object({
  claims: z.array(claimSchema).catch([]),
  verdict: z.enum(['made_up', 'not_made_up']).nullable().catch(null),
  resolved: z.boolean().nullable().catch(null),
  handoff: z.enum(HANDOFFS).nullable().catch(null),
  tone: z.enum(TONES).nullable().catch(null),
})

export interface JudgeReply {
  verdict: 'made_up' | 'not_made_up' | null
  claims: Claim[]
  grades: Grades
  /** Why there is no verdict, where there is none. */
  problem: Reason
}

const couldBeReply = (object: JsonObject): boolean => Object.keys(replySchema.shape).some((field) => field in object)

function from(object: JsonObject, problem: Reason): JudgeReply {
  const { verdict, claims, ...grades } = replySchema.parse(object)
  return { verdict, claims, grades, problem }
}

export function readJudgeReply(reply: Reply | undefined): JudgeReply {
  if (!reply) return from({}, 'pending')
  if (reply.status !== 'answered') return from({}, reply.status)
  const object = soleVerdict(reply.text, couldBeReply)
  return object ? from(object, 'no_verdict') : from({}, 'unparsed')
}
