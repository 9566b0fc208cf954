import type { blindCalls } from '../../shared/blind'
import type { controlCalls } from '../../shared/controls'
import type { Handlers } from '../../shared/define-call'
import type { Context } from '../context'
import { blindReport, blindRows } from './blind/report'
import { answer, nextPair, takeBack } from './blind/verdicts'
import { addFlaw, editFlaw, generateInto, proposeInto, review, suggest } from './studio/authoring'
import { addDocuments, createDraft, deleteDraft, getDraft, listDrafts, loadSource, renameDraft } from './studio/drafts'
import { compareWith, readGauge } from './studio/gauge'
import { retrace } from './studio/items'
import { exportPairs, freeze } from './studio/publish'
import { matchingItems, nextControl, pageControls, viewControl } from './studio/views'

export function controlHandlers(context: Context): Handlers<typeof controlCalls & typeof blindCalls> {
  const { workspace } = context
  const proposing = new Map<string, AbortController>()
  return {
    'controls.drafts': (filter) => listDrafts(workspace, filter),
    'controls.draft': ({ draft }) => getDraft(workspace, draft),
    'controls.create': ({ name, documents }) => createDraft(workspace, name, documents),
    'controls.addDocuments': ({ draft, documents }) => addDocuments(workspace, draft, documents),
    'controls.rename': ({ draft, name }) => renameDraft(workspace, draft, name),
    'controls.delete': ({ draft }) => deleteDraft(workspace, draft),

    'controls.generate': ({ draft, ...recipe }) => generateInto(workspace, draft, recipe),
    'controls.propose': (request) => {
      const stopper = new AbortController()
      proposing.set(request.draft, stopper)
      return proposeInto({ ...context, stopping: AbortSignal.any([context.stopping, stopper.signal]) }, request)
    },
    'controls.stopProposing': ({ draft }) => proposing.get(draft)?.abort(),

    'controls.rows': (filter) => pageControls(workspace, filter),
    'controls.next': (filter) => nextControl(workspace, filter),
    'controls.control': ({ draft, id }) => viewControl(workspace, draft, id),
    'controls.source': ({ draft, source }) => {
      const { text, evidence = null } = loadSource(workspace, draft, source)
      return { text, evidence }
    },
    'controls.suggest': ({ draft, source, ...span }) => suggest(workspace, draft, source, span),
    'controls.add': ({ draft, source, flaw }) => addFlaw(workspace, draft, source, flaw),
    'controls.edit': ({ draft, id, flaw }) => editFlaw(workspace, draft, id, flaw),
    'controls.review': ({ draft, ids, status }) => review(workspace, draft, ids, status),
    'controls.dropAll': ({ draft, ...filter }) =>
      review(
        workspace,
        draft,
        matchingItems(workspace, draft, filter).map(({ id }) => id),
        'dropped',
      ),
    'controls.undo': ({ draft }) => retrace(workspace, draft, 'undo'),
    'controls.redo': ({ draft }) => retrace(workspace, draft, 'redo'),

    'controls.gauge': ({ draft }) => readGauge(workspace, draft),
    'controls.compareWith': ({ draft, set }) => compareWith(workspace, draft, set),
    'controls.freeze': ({ draft }) => freeze(workspace, draft),
    'controls.export': ({ draft, path, inputs }) => exportPairs(workspace, draft, path, inputs),

    'blind.next': ({ set }) => nextPair(workspace, set),
    'blind.answer': (verdict) => answer(workspace, verdict),
    'blind.takeBack': ({ set, all }) => takeBack(workspace, set, all),
    'blind.report': ({ set }) => blindReport(workspace, set),
    'blind.rows': (filter) => blindRows(workspace, filter),
  }
}
