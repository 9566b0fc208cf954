import type { ReactNode } from 'react'
import { count, number } from '../../shared/format'
import { describeRate } from '../../shared/IntervalPlot'
import type { TrialResults } from '../../shared/trial-results'
import { Badge } from '../components/Badge'
import { Link } from '../components/Button'
import { Card } from '../components/Page'
import { setParams } from '../state/route'
import { showPairs } from './filters'

const MOST_NAMED = 12

function Losers({ comparison }: { comparison: NonNullable<TrialResults['comparison']> }): ReactNode {
  const lost = comparison.lost_both_ways
  return (
    <>
      <p>
        In {number(lost.length)} of{' '}
        <Link onClick={() => showPairs('task', 'consistent')}>{count(comparison.pairs, 'task pair')}</Link>, one
        document lost both ways. That does not endorse the other.
      </p>
      <ul>
        {lost.slice(0, MOST_NAMED).map(({ pair, side, author }) => (
          <li key={pair}>
            <Link onClick={() => setParams({ tab: 'pairs', tags: undefined, pair })}>{pair}</Link>: the {side} document
            {author && `, by ${author}`}
          </li>
        ))}
      </ul>
      {lost.length > MOST_NAMED && (
        <p className="muted">And {number(lost.length - MOST_NAMED)} more, in the Pairs tab.</p>
      )}
    </>
  )
}

export function ComparisonCard({
  results: { comparison, tendencies, pairs, controls },
}: {
  results: TrialResults
}): ReactNode {
  if (pairs.total === controls.total) return null
  const single = tendencies.single_orientation
  return (
    <Card title="Comparison of the task pairs">
      {comparison ? (
        <Losers comparison={comparison} />
      ) : (
        <p>Withheld. It is shown only when the outcome is “not rejected”.</p>
      )}
      {single && (
        <table className="table">
          <thead>
            <tr>
              <th>
                One orientation alone <Badge tone="amber">Unreliable</Badge>
              </th>
              <th className="numeric">Left</th>
              <th className="numeric">Right</th>
              <th className="numeric">Tie</th>
              <th className="numeric">Left’s share</th>
            </tr>
          </thead>
          <tbody>
            {Object.entries({ 'Left in slot A': single.left_first, 'Right in slot A': single.right_first }).map(
              ([name, { left, right, tie, left_share }]) => (
                <tr key={name}>
                  <th scope="row">{name}</th>
                  <td className="numeric">{number(left)}</td>
                  <td className="numeric">{number(right)}</td>
                  <td className="numeric">{number(tie)}</td>
                  <td className="numeric">
                    <Link onClick={() => showPairs('task')}>{describeRate(left_share)}</Link>
                  </td>
                </tr>
              ),
            )}
          </tbody>
        </table>
      )}
    </Card>
  )
}
