import type { Call } from '../../../shared/calls'
import { UserError } from '../../../shared/errors'
import { number } from '../../../shared/format'
import { OUTCOME_LABELS } from '../../../shared/outcome'
import type { Answer } from '../command'
import { exitFor, warn } from '../output'

const MOST_LISTED = 20

export const section = (title: string, lines: string[]): string =>
  lines.length === 0 ? '' : [title, ...lines.map((line) => `  - ${line}`)].join('\n')

export const firstOf = (lines: string[]): string[] =>
  lines.length > MOST_LISTED
    ? [...lines.slice(0, MOST_LISTED), `and ${number(lines.length - MOST_LISTED)} more; --json lists them all`]
    : lines

async function finishingCommand(call: Call, run: string): Promise<string> {
  const { judge } = await call('runs.estimate', { run })
  return judge?.byFile ? `batch import ${run} RESULTS` : `resume ${run}`
}

/** The answer about a judged run: its outcome, then `paragraphs`, then how to go on with it. */
export async function resultsAnswer<Results extends { headline: string }>(
  call: Call,
  id: string,
  results: Results | null,
  paragraphs: (results: Results) => string[],
): Promise<Answer> {
  const run = await call('runs.get', { run: id })
  if (!results) throw new UserError(run.problem ?? `Run ${id} has made no call yet. To start it: voirdire resume ${id}`)
  if (run.problem) warn(`voirdire: ${run.problem}`)
  const text = [
    `${run.outcome ? OUTCOME_LABELS[run.outcome].toUpperCase() : 'UNFINISHED'}  ${run.judge} on ${run.name}\n${results.headline}`,
    ...paragraphs(results),
    run.outcome ? `Run ${id}` : `Run ${id}. To finish it: voirdire ${await finishingCommand(call, id)}`,
  ]
  return {
    json: { run: id, status: run.status, judge: run.judge, problem: run.problem, ...results },
    text: text.filter(Boolean).join('\n\n'),
    exit: exitFor(run.outcome),
  }
}
