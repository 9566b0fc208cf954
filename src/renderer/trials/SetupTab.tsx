import type { ReactNode } from 'react'
import { count, list, number, percent } from '../../shared/format'
import { CHECK_IDS } from '../../shared/policy'
import type { TrialResults } from '../../shared/trial-results'
import { CHECK_WORDS } from '../../shared/trial-wording'
import { ErrorText } from '../components/Badge'
import { Link } from '../components/Button'
import { Card, Scroll } from '../components/Page'
import { Facts } from '../components/Stat'
import { useQuery } from '../state/query'
import { openRun } from '../state/route'

export function SetupTab({ run, results }: { run: string; results?: TrialResults | null }): ReactNode {
  const { data: setup, error } = useQuery('trials.setup', { run })
  if (!setup) return <ErrorText error={error} />
  const { judge, policy, recorded } = setup
  const borrowed = results?.plan.borrowed_controls
  return (
    <Scroll label="Set-up" className="padded columns">
      <Card title="Plan" note="All of this was hashed before the first call. Changing any of it makes a new trial.">
        <Facts
          facts={{
            Judge: judge.spec,
            Server: judge.baseUrl,
            'Model, as reported': results && list(results.models),
            Pairs: list(setup.sets.map(({ name }) => name)),
            Calls: recorded
              ? 'Recorded elsewhere, and all counted'
              : `${count(policy.runs, 'run')} in each orientation`,
            Pattern: recorded?.pattern && <code>{recorded.pattern}</code>,
            Stop:
              !recorded &&
              (policy.stop === 'early'
                ? `As soon as a test rejects; order from seed ${policy.seed}`
                : 'When every pair is judged'),
            Typography: policy.strict_quotes ? 'Discards a quote' : 'Forgiven, and counted apart',
            'Masked names': list(policy.mask),
            Limits: CHECK_IDS.map((id) => `${CHECK_WORDS[id].title} ${percent(policy.limits[id])}`).join(', '),
            Tests:
              results &&
              `${number(results.plan.tests)}, each rejecting at evidence of ${number(results.plan.threshold)} to 1`,
            'Hard controls': borrowed && (
              <Link onClick={() => openRun({ id: borrowed, kind: 'trial' })}>From an earlier trial</Link>
            ),
            Run: <code>{run}</code>,
            Hash: <code>{setup.hash}</code>,
          }}
        />
      </Card>
      {!recorded && (
        <Card title="System prompt" note={`From the rubric “${setup.rubric.name}”.`}>
          <pre>{setup.system}</pre>
        </Card>
      )}
    </Scroll>
  )
}
