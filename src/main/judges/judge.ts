import type { JudgeConfig } from '../../shared/judges'
import type { Reply } from '../../shared/replies'

/** Two documents as the judge is shown them: in their slots, and masked. */
export interface PairSubject {
  kind: 'pair'
  A: string
  B: string
  task?: string
  evidence?: string
  criteria: string[]
}

/** A bot's answer and every text that may back it. `fragments` is empty where only conduct is graded. */
export interface AnswerSubject {
  kind: 'answer'
  question: string
  /** The day of the conversation, as 2026-12-31. */
  date?: string
  answer: string
  fragments: string[]
  /** Earlier fragments, the system prompt and the customer's words. */
  background: string[]
}

export interface JudgeRequest {
  system: string
  prompt: string
  /** JSON Schema of the reply. */
  schema: Record<string, unknown>
  /** What the prompt says, for the judges that are code. It holds nothing that the prompt does not. */
  subject?: PairSubject | AnswerSubject
  /** Set by the runner where the same prompt is sent more than once, and so is worth caching. */
  repeated?: boolean
}

export interface Judge {
  /** One attempt at one call. It throws a `Fault` where it got no answer. */
  ask(request: JudgeRequest, signal: AbortSignal): Promise<Reply>
}

/** Where a model is, and what to call it with. */
export interface Endpoint {
  config: JudgeConfig
  model: string
  /** With no slash at its end. */
  baseUrl: string
  key?: string
}

export interface Score {
  criterion: string
  quote: string
  quote_from: 'A' | 'B' | 'evidence'
  winner: 'A' | 'B' | 'tie'
}
