import { setMaxListeners } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { isAnswer, type Reply } from '../../shared/replies'
import { withoutKey } from './endpoint'
import { Fault } from './fault'
import type { Judge, JudgeRequest } from './judge'
import { Throttle } from './throttle'

/** The waits between the attempts at one call. A call gets one attempt more than there are waits. */
const WAITS_MS = [100, 200, 400, 800, 1000, 1500]
/** The same for a busy server that names no time. They outlast a limit that is counted by the minute. */
const BUSY_WAITS_MS = [500, 1000, 2000, 4000, 8000, 16_000, 32_000]
const LONGEST_WAIT_MS = 300_000
/** However fast earlier answers were, a slow one gets this long. */
const SHORTEST_TIMEOUT_MS = 20_000
const LONGEST_TIMEOUT_MS = 600_000
const ANSWERS_TO_LEARN_FROM = 5
const MOST_STALLS = 3
/** A server that cannot be reached for this long is down. */
const DOWN_AFTER_MS = 3000

interface Options {
  concurrency: number
  timeoutSeconds?: number | null
  key?: string
  chargesForCaching?: boolean
}

/** What has gone wrong with one call so far. */
interface Tries {
  began: number
  failures: number
  stalls: number
  /** Refusals by a busy server since any call was last answered. */
  refusals: number
  answersSeen: number
}

/** Paces and retries the calls to one judge. Any number may be asked at once. */
export class JudgeQueue {
  readonly concurrency: number
  readonly chargesForCaching: boolean
  /** Why the judge was given up on, if it was. */
  problem: string | null = null
  readonly #judge: Judge
  readonly #options: Options
  readonly #throttle: Throttle
  readonly #pausing = new AbortController()
  readonly #attempts = new Set<AbortController>()
  #answers = 0
  #slowestMs = 0
  /** A call has used up its attempts, and nothing has been answered since. */
  #failing = false

  constructor(judge: Judge, options: Options) {
    this.concurrency = options.concurrency
    this.chargesForCaching = options.chargesForCaching ?? false
    this.#judge = judge
    this.#options = options
    this.#throttle = new Throttle(options.concurrency)
    setMaxListeners(0, this.#pausing.signal)
  }

  get paused(): boolean {
    return this.#pausing.signal.aborted
  }

  get rateLimitedForMs(): number {
    return this.#throttle.closedForMs
  }

  /** Makes no further attempt. Those in flight still get their answers. */
  pause(): void {
    this.#pausing.abort()
    this.#throttle.reopen()
  }

  cancel(): void {
    this.pause()
    for (const attempt of this.#attempts) attempt.abort()
  }

  /** The judge's reply, which is `failed` once retrying has not helped. Null where the queue was paused first. */
  async ask(request: JudgeRequest): Promise<Reply | null> {
    const tries: Tries = { began: performance.now(), failures: 0, stalls: 0, refusals: 0, answersSeen: this.#answers }
    for (;;) {
      const result = await this.#attempt(request, tries)
      if (!(result instanceof Fault)) return result && this.#scrubbed(result)
      if (isAnswer(result.reply)) return this.#scrubbed(result.reply)
      if (this.paused) return null
      const wait = this.#waitAfter(result, tries)
      if (wait === undefined) return this.#giveUp(result)
      await sleep(wait, null, { signal: this.#pausing.signal }).catch(() => null)
    }
  }

  async #attempt(request: JudgeRequest, tries: Tries): Promise<Reply | Fault | null> {
    const ticket = await this.#throttle.enter()
    const attempt = new AbortController()
    const sent = performance.now()
    let timer: NodeJS.Timeout | undefined
    // The time-out is looked up afresh, since other calls may meanwhile have shown how long an answer takes.
    const watch = (): void => {
      const left = sent + this.#timeoutMs(tries) - performance.now()
      if (left > 0) timer = setTimeout(watch, Math.min(left, SHORTEST_TIMEOUT_MS))
      else attempt.abort()
    }
    watch()
    this.#attempts.add(attempt)
    try {
      if (this.paused) return null
      const reply = await this.#judge.ask(request, attempt.signal)
      this.#answers++
      this.#failing = false
      this.#slowestMs = Math.max(this.#slowestMs, performance.now() - sent)
      this.#throttle.speedUp()
      return reply
    } catch (error) {
      if (attempt.signal.aborted) {
        const timeoutMs = this.#timeoutMs(tries)
        tries.stalls++
        return new Fault('passing', `The judge gave no answer within ${Math.round(timeoutMs) / 1000} s.`)
      }
      if (!(error instanceof Fault)) throw error
      if (error.kind === 'busy' && !this.paused) this.#throttle.slowDown(ticket, error.retryAfterMs)
      return error
    } finally {
      clearTimeout(timer)
      this.#attempts.delete(attempt)
      this.#throttle.leave()
    }
  }

  /** Once it is known how long answers take, a call that takes ten times as long has stalled. */
  #timeoutMs({ stalls }: Tries): number {
    if (this.#options.timeoutSeconds) return this.#options.timeoutSeconds * 1000
    if (this.#answers < ANSWERS_TO_LEARN_FROM) return LONGEST_TIMEOUT_MS
    return Math.max(SHORTEST_TIMEOUT_MS, 10 * this.#slowestMs) * 3 ** stalls
  }

  /** Undefined where the call is not to be tried again. */
  #waitAfter({ kind, retryAfterMs }: Fault, tries: Tries): number | undefined {
    if (kind === 'fatal' || kind === 'invalid' || tries.stalls >= MOST_STALLS) return undefined
    const othersAnswer = this.#answers > tries.answersSeen
    tries.answersSeen = this.#answers
    if (kind === 'busy') {
      tries.refusals = othersAnswer ? 0 : tries.refusals + 1
      const wait = BUSY_WAITS_MS[Math.max(0, tries.refusals - 1)]
      if (wait === undefined || (retryAfterMs ?? 0) > LONGEST_WAIT_MS) return undefined
      // The throttle keeps to a time that the server named. A little is added if that has proved too short.
      return jittered(retryAfterMs === undefined ? wait : (WAITS_MS[tries.refusals - 2] ?? 0))
    }
    if (kind === 'unreachable' && !othersAnswer && performance.now() - tries.began > DOWN_AFTER_MS) return undefined
    const wait = this.#failing && tries.failures > 0 ? undefined : WAITS_MS[tries.failures++]
    return wait && jittered(wait)
  }

  #giveUp({ kind, retryAfterMs = 0, reply }: Fault): Reply {
    const failure = this.#scrubbed(reply)
    if (retryAfterMs > LONGEST_WAIT_MS)
      failure.text += ` It asks for a wait of ${Math.ceil(retryAfterMs / 60_000)} min.`
    this.#failing = true
    if (kind === 'fatal' || kind === 'unreachable' || kind === 'busy') {
      this.problem = failure.text
      this.pause()
    }
    return failure
  }

  #scrubbed(reply: Reply): Reply {
    return reply.status === 'answered' ? reply : { ...reply, text: withoutKey(reply.text, this.#options.key) }
  }
}

/** So that calls which failed together do not come back together. */
const jittered = (ms: number): number => ms * (0.5 + Math.random() / 2)
