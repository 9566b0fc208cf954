import { type CheckResults, type DossierRow, RULES } from '../../../shared/check-results'
import { count } from '../../../shared/format'
import { findingsTable } from '../../dossiers/delivery/deliver'
import type { CheckSpec } from '../../dossiers/kind'
import { checkReport } from '../report/check'
import type { Presentation } from './presentation'

export const checkPresentation: Presentation<CheckSpec, CheckResults, DossierRow> = {
  kept: { paths: ['headline', 'limit', 'caveats'], words: [] },
  unanswered: () => [],
  report: checkReport,
  table: findingsTable,
  cases: ({ findings, figures }) =>
    RULES.map((rule) => ({
      name: rule,
      outcome:
        findings[rule] > 0 ? 'rejected' : rule === 'untraced_figure' && figures.total === 0 ? null : 'not_rejected',
      message: `${count(findings[rule], 'finding stands', 'findings stand')}.`,
    })),
}
