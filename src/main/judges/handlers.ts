import type { Handlers } from '../../shared/define-call'
import type { judgeCalls } from '../../shared/judges'
import type { Context } from '../context'
import { getRun } from '../runs/runs'

export const judgeHandlers = ({ workspace }: Context): Handlers<typeof judgeCalls> => ({
  'runs.work': ({ run }) => getRun(workspace, run),
})
