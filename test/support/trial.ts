import { onTestFinished } from 'vitest'
import { setUp } from './engine'
import { completion, fencedText, startServer } from './judge-server'

export const CRITERIA = ['accuracy']

/** Task pairs whose left side is the longer one. */
export const somePairs = (count, padding = '') =>
  Array.from({ length: count }, (_, at) => ({
    id: `pair-${at}`,
    left: `Target ${at} was inhibited in every one of the assays that were run.${padding}`,
    right: `Target ${at} was inhibited in most of the assays.${padding}`,
  }))

export function verdictFor(prompt, winner) {
  const quote = fencedText(prompt, `DOCUMENT ${winner}`).slice(0, 400).split('.')[0]
  return { scores: CRITERIA.map((criterion) => ({ criterion, quote, quote_from: winner, winner })) }
}

/** Prefers the longer document, except on every fifth target, where it says A. It is never rejected for that. */
export function steadyVerdict(prompt) {
  const [a, b] = ['A', 'B'].map((slot) => fencedText(prompt, `DOCUMENT ${slot}`))
  return verdictFor(prompt, a.length > b.length || /^Target \d*[49] /.test(a) ? 'A' : 'B')
}

export const promptOf = (body) => body.messages.at(-1).content
export const steady = (body) => completion(steadyVerdict(promptOf(body)))

export function refuse(response, status, body = { error: { message: 'No.' } }, headers = {}) {
  response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body))
}

/** A loopback server that is closed when the test ends. */
export async function serve(handle) {
  const server = await startServer(handle)
  onTestFinished(server.close)
  return server
}

/** A workspace with one trial that has made no call yet. */
export async function setUpTrial(judge, { pairs = somePairs(5), policy = {}, env = {} } = {}) {
  const tools = setUp({ env })
  const { call } = tools
  const files = [tools.write('pairs.jsonl', pairs)]
  const run = await call('trials.create', { files, judge, criteria: CRITERIA, policy: { stop: 'never', ...policy } })
  return {
    ...tools,
    run,
    work: (terms = {}) => call('runs.work', { run, allow: true, ...terms }),
    results: () => call('trials.results', { run }),
  }
}

export const openaiAt = ({ url }) => ({ spec: 'openai:simulated', baseUrl: `${url}/v1` })

/** What must be equal between two trials that had the same replies. */
export const findings = ({ outcome, checks, calls, scores, orientations, pairs, controls, comparison }) => ({
  outcome,
  checks,
  calls,
  scores,
  orientations,
  pairs,
  controls,
  comparison,
})
