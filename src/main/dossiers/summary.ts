import { type CheckResults, type DossierRow, type Finding, RULES } from '../../shared/check-results'
import { count, list, number } from '../../shared/format'
import { LIMIT_LINE, type Outcome, strictest } from '../../shared/outcome'

const NOUNS = {
  failed_axis: ['claim that rests on a failed or truncated fetch', 'claims that rest on a failed or truncated fetch'],
  undisclosed_sampling: ['figure without its sample', 'figures without their sample'],
  plumbing: ['piece of pipeline residue', 'pieces of pipeline residue'],
  untraced_figure: ['untraced figure', 'untraced figures'],
} as const

export const countByRule = (findings: Finding[]): CheckResults['findings'] =>
  Object.fromEntries(
    RULES.map((rule) => [rule, findings.filter((finding) => finding.rule === rule).length]),
  ) as CheckResults['findings']

function headlineOf(
  { dossiers, findings, figures }: Omit<CheckResults, 'headline' | 'caveats'>,
  unread: number,
): string {
  const share = (n: number): string =>
    dossiers.total === 1 ? 'The dossier' : `${number(n)} of ${count(dossiers.total, 'dossier')}`
  if (dossiers.rejected > 0) {
    const reasons = RULES.filter((rule) => findings[rule] > 0).map((rule) =>
      count(findings[rule], NOUNS[rule][0], NOUNS[rule][1]),
    )
    return `${share(dossiers.rejected)} ${dossiers.rejected === 1 ? 'is' : 'are'} rejected for ${list(reasons)}.`
  }
  if (dossiers.inconclusive > 0)
    return `${share(dossiers.inconclusive)} came without evidence, so only the rules that need none were applied.`
  if (unread > 0) return `No finding stands, but ${count(unread, 'file')} could not be read.`
  return `No finding stands, and ${number(figures.traced)} of ${count(figures.total, 'figure')} traced to the evidence.`
}

function caveatsOf(
  rows: DossierRow[],
  { disclosed, mistaken }: Pick<CheckResults, 'disclosed' | 'mistaken'>,
  unread: number,
): string[] {
  const set = rows.flatMap(({ axes }) => axes).filter(({ state_from }) => state_from === 'analyst').length
  return [
    mistaken > 0 && `The analyst marked ${count(mistaken, 'finding')} mistaken.`,
    disclosed > 0 && `Disclosed as unsupported: ${count(disclosed, 'untraced figure')}.`,
    set > 0 && `The analyst set the state of ${count(set, 'axis', 'axes')}.`,
    unread > 0 && `${count(unread, 'file')} could not be read, and went unchecked.`,
  ].filter((caveat) => caveat !== false)
}

export function summarise(rows: DossierRow[], unread: number): CheckResults {
  const total = (measure: (row: DossierRow) => number): number => rows.reduce((sum, row) => sum + measure(row), 0)
  const having = (outcome: Outcome): number => rows.filter((row) => row.outcome === outcome).length
  const counts = {
    outcome: strictest([...rows.map(({ outcome }) => outcome), ...(unread > 0 ? (['inconclusive'] as const) : [])]),
    limit: LIMIT_LINE,
    dossiers: {
      total: rows.length,
      rejected: having('rejected'),
      inconclusive: having('inconclusive'),
      not_rejected: having('not_rejected'),
    },
    figures: { total: total(({ figures }) => figures.total), traced: total(({ figures }) => figures.traced) },
    findings: countByRule(rows.flatMap(({ findings }) => findings)),
    disclosed: total(({ disclosed }) => disclosed.length),
    mistaken: total(({ mistaken }) => mistaken.length),
  }
  return { ...counts, headline: headlineOf(counts, unread), caveats: caveatsOf(rows, counts, unread) }
}
