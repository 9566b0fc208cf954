import type { Call } from '../../../shared/calls'
import type { DossierRow, Finding, Trace } from '../../../shared/check-results'
import { count, number, words } from '../../../shared/format'
import { OUTCOME_LABELS } from '../../../shared/outcome'
import type { Answer } from '../command'
import { columns, exitFor, oneLine } from '../output'

const PAGE = 1000
const MOST_SHOWN = 50

type Dossier = DossierRow & { traces?: Trace[] }

const excerpt = (text: string): string => oneLine(text).replace(/(?<=^.{157}).{4,}/u, '…')

function findingLines(findings: Finding[], status = ''): string[] {
  const lines = findings
    .slice(0, MOST_SHOWN)
    .map(
      ({ rule, start, text, message }) => `  at ${start}  ${words(rule)}${status}: ${excerpt(text)}\n      ${message}`,
    )
  return findings.length > MOST_SHOWN
    ? [...lines, `  and ${number(findings.length - MOST_SHOWN)} more; --json lists them all`]
    : lines
}

function dossierText({ id, outcome, evidence, figures, findings, disclosed, mistaken, axes, traces }: Dossier): string {
  const traced =
    evidence === null
      ? 'no evidence'
      : `${number(figures.traced)} of ${count(figures.total, 'figure')} traced to ${evidence}`
  const unsound = axes.filter(({ state }) => !state.startsWith('measured'))
  return [
    `${id}: ${words(outcome)}; ${traced}`,
    ...unsound.map(({ name, state, query }) => `  axis ${name}: ${words(state)}${query ? ` (${excerpt(query)})` : ''}`),
    ...findingLines(findings),
    ...findingLines(disclosed, ', disclosed'),
    ...findingLines(mistaken, ', marked mistaken'),
    traces &&
      columns(
        traces.map(({ start, text, source }) => [
          `at ${start}`,
          text,
          source?.path ?? 'untraced',
          excerpt(source?.value ?? ''),
        ]),
      ),
  ]
    .filter(Boolean)
    .join('\n')
}

/** What `check` and `mistaken` print. */
export async function checkAnswer(call: Call, run: string, { withTraces = false } = {}): Promise<Answer> {
  const { dossiers: totals, ...results } = (await call('checks.results', { run }))!
  const rows: Dossier[] = []
  for (let offset = 0; offset < totals.total; offset += PAGE)
    rows.push(...(await call('checks.rows', { run, offset, limit: PAGE })).rows)
  for (const row of withTraces ? rows : []) row.traces = await call('checks.traces', { run, dossier: row.id })
  const dossiers = rows.map(({ id, position: _position, tags: _tags, ...row }) => ({ name: id, ...row }))
  const heading = [`${OUTCOME_LABELS[results.outcome].toUpperCase()}  ${results.headline}`, ...results.caveats].join(
    '\n',
  )
  return {
    json: { run, ...results, dossiers },
    text: [heading, ...rows.map(dossierText), results.limit, `Run ${run}`].join('\n\n'),
    exit: exitFor(results.outcome),
  }
}
