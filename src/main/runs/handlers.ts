import type { Handlers } from '../../shared/define-call'
import type { runCalls } from '../../shared/runs'
import type { Context } from '../context'
import { deleteRun, getRun, listRuns, renameRun } from './runs'

export const runHandlers = ({ workspace }: Context): Handlers<typeof runCalls> => ({
  'runs.list': (filter) => listRuns(workspace, filter),
  'runs.get': ({ run }) => getRun(workspace, run),
  'runs.rename': ({ run, name }) => renameRun(workspace, run, name),
  'runs.delete': ({ run }) => deleteRun(workspace, run),
})
