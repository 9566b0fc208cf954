import type { Handlers } from '../../shared/define-call'
import type { sampleCalls } from '../../shared/sample'
import type { Context } from '../context'
import { loadSampleDesk } from './desk'
import { loadSampleTargets } from './targets'

export const sampleHandlers = (context: Context): Handlers<typeof sampleCalls> => ({
  'sample.load': async () => ({ desk: await loadSampleDesk(context), trial: await loadSampleTargets(context) }),
  'sample.loadDesk': () => loadSampleDesk(context),
})
