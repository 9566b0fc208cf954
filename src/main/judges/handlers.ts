import type { Handlers } from '../../shared/define-call'
import type { judgeCalls } from '../../shared/judges'
import type { Context } from '../context'
import { giveConsent, judgeConsents, notGiven } from './consent'
import { requestHalt } from './work/halt'
import { workOnRun } from './work/runner'

export const judgeHandlers = (context: Context): Handlers<typeof judgeCalls> => ({
  'runs.work': ({ run, allow, ...terms }) => workOnRun(context, run, terms, allow),
  'runs.pause': ({ run }) => requestHalt(context.workspace, run, 'pause'),
  'runs.cancel': ({ run }) => requestHalt(context.workspace, run, 'cancel'),

  'judges.consents': ({ judge }) => notGiven(context, judgeConsents(context, judge)),
  'judges.allow': ({ judge }) => giveConsent(context, judgeConsents(context, judge)),
})
