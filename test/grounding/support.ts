import { onTestFinished } from 'vitest'
import { setUp } from '../support/engine'
import { startJudgeServer, startServer } from '../support/judge-server'

export const PRICE = 'The Starter plan costs $29 per month and includes email support.'
export const QUESTION = 'What does the Starter plan cost?'
export const GRADES = { resolved: true, handoff: 'none_needed', tone: 'good' }

export const ARTICLES = [
  { id: 'price', title: 'Prices', text: PRICE, scope: 'billing' },
  { id: 'refund', title: 'Refunds', text: 'Yearly plans are refunded within 30 days of payment.', scope: 'billing' },
  { id: 'reset', title: 'Passwords', text: 'A password reset link works for 2 hours.', scope: 'help' },
]

export const user = (content) => ({ role: 'user', content })
export const bot = (content, more = {}) => ({ role: 'assistant', content, ...more })

/** One question and its answer, asked just now. */
export const chat = (id, answer, more = {}, question = QUESTION) => ({
  id,
  time: new Date().toISOString(),
  messages: [user(question), bot(answer, more)],
})

export const accuses = (statement) => ({
  verdict: 'made_up',
  claims: [{ statement, quote: '', supported: false }],
  ...GRADES,
})
export const clears = (quote) => ({
  verdict: 'not_made_up',
  claims: [{ statement: 'costs', quote, supported: true }],
  ...GRADES,
})

async function closing(starting) {
  const server = await starting
  onTestFinished(() => server.close())
  return server
}

export const serve = (handle) => closing(startServer(handle))

export async function modelJudge(reply) {
  const server = await closing(startJudgeServer(reply))
  return { server, judge: { spec: 'openai:simulated', baseUrl: server.url } }
}

/** A workspace, with `ground` to make and finish a run through the engine. */
export function desk(options) {
  const space = setUp(options)
  const { call, write } = space
  const report = async (run) => ({ run, ...(await call('grounding.report', { run })) })
  return {
    ...space,
    report,
    snapshot: async (articles = ARTICLES, more = {}) =>
      (await call('snapshots.import', { path: write('kb.jsonl', articles), ...more })).snapshot.id,
    async ground(conversations, request = {}) {
      const { run } = await call('grounding.create', {
        conversations: { path: write('log.jsonl', conversations) },
        ...request,
      })
      await call('runs.work', { run: run.id })
      return report(run.id)
    },
  }
}

export const verdictsOf = ({ answers }) =>
  answers.map(({ verdict, reason }) => (reason ? `${verdict}: ${reason}` : verdict))
