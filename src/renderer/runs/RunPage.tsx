import { FileSignature } from 'lucide-react'
import type { ReactNode } from 'react'
import type { RunSummary } from '../../shared/runs'
import { Button } from '../components/Button'
import { Unavailable } from '../components/Empty'
import { Page } from '../components/Page'
import { RenameDelete } from '../components/RenameDelete'
import { RunProgress } from '../judges/RunProgress'
import { call } from '../state/engine'
import { useQuery } from '../state/query'
import { navigate, RUN_SCREENS } from '../state/route'
import { RunBadges } from './RunList'

interface Props {
  run: string
  actions?: (run: RunSummary) => ReactNode
  children: (run: RunSummary) => ReactNode
}

/** The frame of any run: its name and state, renaming, deleting, progress, and the way to its report. */
export function RunPage({ run: id, actions, children }: Props): ReactNode {
  const { data: run, error } = useQuery('runs.get', { run: id })
  if (!run) return <Unavailable what="run" error={error} />
  const screen = RUN_SCREENS[run.kind]
  return (
    <Page
      title={run.name}
      subtitle={run.judge}
      back={{ label: `Back to ${screen}`, go: () => navigate(screen) }}
      actions={
        <>
          <RunBadges run={run} />
          {!run.signed && (
            <RenameDelete
              name={run.name}
              consequence="Its replies and results are removed for good. Its name, judge and outcome stay in the history, and in later records of that judge."
              rename={(name) => call('runs.rename', { run: id, name })}
              remove={() => call('runs.delete', { run: id }).then(() => navigate(screen))}
            />
          )}
          {actions?.(run)}
          {run.status === 'finished' && (
            <Button icon={FileSignature} onClick={() => navigate('records', { run: id })}>
              {run.signed ? 'Record' : 'Report and sign'}
            </Button>
          )}
        </>
      }
    >
      {run.status !== 'finished' && <RunProgress run={run} />}
      {children(run)}
    </Page>
  )
}
