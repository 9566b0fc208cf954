import { UserError } from '../../../shared/errors'
import { count, money } from '../../../shared/format'
import type { Price, Terms } from '../../../shared/judges'
import type { Reply } from '../../../shared/replies'
import type { JudgeRequest } from '../judge'

export interface Tokens {
  input: number
  output: number
}

const BYTES_PER_TOKEN = 3.5
/** A guess for a reply's length, until there are some to go by. */
const REPLY_TOKENS = 600
/** Message Batches cost half. */
const BATCH_DISCOUNT = 0.5

const tokensIn = (text: string): number => Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN)
export const promptTokens = ({ system, prompt }: JudgeRequest): number => tokensIn(system) + tokensIn(prompt)

const costAt = ({ input, output }: Tokens, price: Price): number => (input * price.input + output * price.output) / 1e6

/** Adds up what a run has used, and keeps it within its budget. */
export class Meter {
  calls = 0
  readonly tokens: Tokens = { input: 0, output: 0 }
  readonly #terms: Terms

  constructor(terms: Terms) {
    if (terms.budget?.cost && !terms.price) throw new UserError('A budget in money needs the judge’s price.')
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
    const { price, batch } = this.#terms
    return price && costAt(tokens, price) * (batch ? BATCH_DISCOUNT : 1)
  }

  /** Null where the budget has room for further calls with prompts of this many tokens in all; otherwise why not. */
  refusal(calls: number, input: number): string | null {
    const { budget = {} } = this.#terms
    const more = this.forecast(calls, input)
    const total = { input: this.tokens.input + more.input, output: this.tokens.output + more.output }
    const reached = (limit: string): string => `The budget of ${limit} allows no more calls. Raise it to go on.`
    if (budget.calls && this.calls + calls > budget.calls) return reached(count(budget.calls, 'call'))
    if (budget.tokens && total.input + total.output > budget.tokens) return reached(count(budget.tokens, 'token'))
    if (budget.cost && this.cost(total)! > budget.cost) return reached(money(budget.cost))
    return null
  }
}
