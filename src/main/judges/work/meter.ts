import { count, money } from '../../../shared/format'
import { costAt } from '../../../shared/judge-wording'
import type { Terms } from '../../../shared/judges'
import type { Reply } from '../../../shared/replies'
import type { Tokens } from '../../../shared/runs'
import type { JudgeRequest } from '../judge'

const BYTES_PER_TOKEN = 3.5
/** A guess for a reply's length, until there are some to go by. */
const REPLY_TOKENS = 600

const tokensIn = (text: string): number => Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN)
export const promptTokens = ({ system, prompt }: JudgeRequest): number => tokensIn(system) + tokensIn(prompt)

/** Adds up what a run has used, and keeps it within its budget. */
export class Meter {
  calls = 0
  readonly tokens: Tokens = { input: 0, output: 0 }
  readonly #terms: Terms

  constructor(terms: Terms) {
    this.#terms = terms
  }

  /** Where the judge reports no counts, they are estimated from the texts. */
  add(reply: Reply, request: () => JudgeRequest): void {
    const wasRead = reply.status !== 'too_long'
    this.calls++
    this.tokens.input += reply.inputTokens ?? (wasRead ? promptTokens(request()) : 0)
    this.tokens.output += reply.outputTokens ?? (wasRead ? tokensIn(reply.text) : 0)
  }

  /** What further calls should use, with prompts of this many tokens in all. */
  forecast(calls: number, input: number): Tokens {
    return { input, output: Math.round(calls * (this.calls > 0 ? this.tokens.output / this.calls : REPLY_TOKENS)) }
  }

  cost(tokens: Tokens = this.tokens): number | undefined {
    return this.#terms.price ? costAt(tokens, this.#terms.price) : undefined
  }

  /** Null where the budget has room for further calls with prompts of this many tokens in all; otherwise why not. */
  refusal(calls: number, input: number): string | null {
    const { budgetCalls, budgetTokens, budgetCost } = this.#terms
    const more = this.forecast(calls, input)
    const total = { input: this.tokens.input + more.input, output: this.tokens.output + more.output }
    const reached = (limit: string): string => `Stopped at the budget of ${limit}. Raise it to go on.`
    if (budgetCalls && this.calls + calls > budgetCalls) return reached(count(budgetCalls, 'call'))
    if (budgetTokens && total.input + total.output > budgetTokens) return reached(count(budgetTokens, 'token'))
    if (budgetCost && (this.cost(total) ?? Infinity) > budgetCost) return reached(money(budgetCost))
    return null
  }
}
