import type { Handlers } from '../../shared/define-call'
import type { judgeCalls } from '../../shared/judges'
import type { Context } from '../context'
import { withLease } from '../runs/lease'
import { waitingOn } from './batches/pending'
import { builtInSpecs } from './built-in'
import { giveConsent, judgeConsents, notGiven, revokeConsent } from './consent'
import { listModels, tryJudge } from './probe'
import { deleteProvider, describeSettings, saveProvider, setPrice } from './settings'
import { estimate } from './work/estimate'
import { requestHalt } from './work/halt'
import { Job } from './work/job'
import { batchService, latestUnfinished, workOnRun } from './work/runner'

const batchFiles = () => import('./batches/files')

export const judgeHandlers = (context: Context): Handlers<typeof judgeCalls> => ({
  'runs.estimate': ({ run }) => estimate(new Job(context, run)),
  'runs.work': ({ run, ...request }) => workOnRun(context, run, request),
  'runs.pause': ({ run }) => requestHalt(context.workspace, run, 'pause'),
  'runs.cancel': ({ run }) => requestHalt(context.workspace, run, 'cancel'),
  'runs.unfinished': ({ interrupted }) => latestUnfinished(context.workspace, interrupted),

  'batches.export': async ({ run, ...request }) => (await batchFiles()).exportBatch(new Job(context, run), request),
  'batches.import': async ({ run, paths }) => (await batchFiles()).importBatch(new Job(context, run), paths),
  'batches.cancel': ({ run }) => {
    const job = new Job(context, run)
    return withLease(context.workspace, run, async () => {
      const work = waitingOn(job) && job.work()
      if (!work) return
      job.authorise(work, false)
      await (await batchService(job, work)).cancel()
      job.setProblem('The batches were cancelled. Collect them for what they had answered.')
    })
  },

  'judges.builtIn': ({ purpose }) => builtInSpecs(purpose),
  'judges.settings': () => describeSettings(context),
  'judges.saveProvider': ({ provider, replaces }) => saveProvider(context, provider, replaces),
  'judges.deleteProvider': ({ name }) => deleteProvider(context, name),
  'judges.setPrice': ({ spec, price }) => setPrice(context, spec, price),
  'judges.models': ({ kind, baseUrl }) => listModels(context, kind, baseUrl),
  'judges.try': ({ judge }) => tryJudge(context, judge),
  'judges.consents': ({ judge }) => notGiven(context, judgeConsents(context, judge)),
  'judges.allow': ({ judge }) => giveConsent(context, judgeConsents(context, judge)),
  'judges.revoke': ({ target }) => revokeConsent(context, target),
})
