import type { DossierRow } from '../../shared/check-results'
import type { Handlers } from '../../shared/define-call'
import type { dossierCalls } from '../../shared/dossiers'
import type { Context } from '../context'
import { getResults, pageRows } from '../runs/results'
import { appendHistory } from '../store/history'
import { putSetting } from '../store/settings'
import { checkAgain, checkDocuments, checkFiles, getRules, reviewFinding, RULES_SETTING } from './create'
import { deliver, exportFindings } from './delivery/deliver'
import { checkKind } from './kind'
import { openDossier, rowOf } from './open-dossier'
import { summaryOf, viewPart, viewRecord } from './views'

export const dossierHandlers = ({ workspace }: Context): Handlers<typeof dossierCalls> => ({
  'checks.create': ({ documents, ...options }) => checkDocuments(workspace, documents, options),
  'checks.ofFiles': ({ paths, ...options }) => checkFiles(workspace, paths, options),
  'checks.again': (request) => checkAgain(workspace, request),
  'checks.review': (ruling) => reviewFinding(workspace, ruling),
  'checks.deliver': (request) => deliver(workspace, request),
  'checks.exportFindings': (request) => exportFindings(workspace, request),

  'checks.results': ({ run }) => getResults(workspace, checkKind, run),
  'checks.rows': (filter) => pageRows(workspace, filter),
  'checks.dossiers': (filter) => {
    const { total, rows } = pageRows<DossierRow>(workspace, filter)
    return { total, rows: rows.map(summaryOf) }
  },
  'checks.dossier': ({ run, dossier }) => rowOf(workspace, run, dossier),
  'checks.traces': ({ run, dossier }) => openDossier(workspace, run, dossier).check.figures,
  'checks.part': ({ run, dossier, at }) => viewPart(workspace, run, dossier, at),
  'checks.record': ({ run, dossier, path }) => viewRecord(workspace, run, dossier, path),

  'checks.rules': () => getRules(workspace),
  'checks.setRules': (rules) =>
    workspace.transaction(() => {
      putSetting(workspace, RULES_SETTING, rules)
      appendHistory(workspace, 'rules.changed', {
        synonyms: Object.keys(rules.synonyms).length,
        patterns: rules.patterns.length,
      })
    }),
})
