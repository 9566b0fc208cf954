import { type CheckResults, type DossierRow, type Finding, RULES } from '../../../shared/check-results'
import { count } from '../../../shared/format'
import { checkReport } from '../report/check'
import type { Presentation } from './presentation'

/** A dossier with no finding still gets a line. */
function linesOf({ id, outcome, evidence, figures, findings, disclosed, mistaken }: DossierRow) {
  const line = (state?: string, finding?: Finding & { reason?: string }) => ({
    dossier: id,
    outcome,
    evidence,
    figures: figures.total,
    traced: figures.traced,
    rule: finding?.rule,
    state,
    start: finding?.start,
    end: finding?.end,
    text: finding?.text,
    message: finding?.message,
    review_reason: finding?.reason,
  })
  const lines = Object.entries({ stands: findings, disclosed, mistaken }).flatMap(([state, own]) =>
    own.map((finding) => line(state, finding)),
  )
  return lines.length > 0 ? lines : [line()]
}

export const checkPresentation: Presentation<unknown, CheckResults, DossierRow> = {
  kept: { paths: ['headline', 'limit', 'caveats'], words: [] },
  unanswered: () => [],
  report: checkReport,
  table: (rows) => rows.flatMap(linesOf),
  cases: ({ findings, figures }) =>
    RULES.map((rule) => ({
      name: rule,
      outcome:
        findings[rule] > 0 ? 'rejected' : rule === 'untraced_figure' && figures.total === 0 ? null : 'not_rejected',
      message: `${count(findings[rule], 'finding stands', 'findings stand')}.`,
    })),
}
