import type { ReactNode } from 'react'
import { capitalise, number, percent } from '../../shared/format'
import { describeRate, IntervalPlot } from '../../shared/IntervalPlot'
import type { Check } from '../../shared/trial-results'
import { CHECK_WORDS, GROUP_WORDS, SCOPE_LINE } from '../../shared/trial-wording'
import { OutcomeBadge } from '../components/Badge'
import { Link } from '../components/Button'
import { Card } from '../components/Page'
import { showPairs } from './filters'

function CheckRows({ check: { id, outcome, limit, tests } }: { check: Check }): ReactNode {
  const span = Math.max(1, tests.length)
  const name = (
    <th scope="rowgroup" rowSpan={span}>
      <strong>{CHECK_WORDS[id].title}</strong>
      <div className="muted small">{CHECK_WORDS[id].meaning}</div>
    </th>
  )
  const verdict = (
    <>
      <td rowSpan={span} className="numeric">
        {percent(limit)}
      </td>
      <td rowSpan={span}>
        <OutcomeBadge outcome={outcome} />
      </td>
    </>
  )
  return (
    <tbody>
      {tests.length === 0 && (
        <tr>
          {name}
          <td colSpan={4} className="muted">
            Not measured: {id === 'discards' ? 'the judge gave no quotes' : 'no control has a better side'}
          </td>
          {verdict}
        </tr>
      )}
      {tests.map(({ group, rate, rejects }, index) => (
        <tr key={group} className={rejects ? 'tone-red' : (rate.rate ?? 0) > limit ? 'tone-amber' : undefined}>
          {index === 0 && name}
          <td className="nowrap">{capitalise(GROUP_WORDS[group])}</td>
          <td className="numeric">
            <Link onClick={() => showPairs(group)}>{number(rate.n)}</Link>
          </td>
          <td>
            <IntervalPlot value={rate} limit={limit} />
          </td>
          <td className="numeric">
            <Link onClick={() => showPairs(group, id)}>{describeRate(rate)}</Link>
          </td>
          {index === 0 && verdict}
        </tr>
      ))}
    </tbody>
  )
}

export const ChecksCard = ({ checks }: { checks: Check[] }): ReactNode => (
  <Card
    title="Checks"
    note={`Each rate with its 95% interval, on a scale from 0 to 100%. The shaded part is over the limit. ${SCOPE_LINE}`}
  >
    <table className="table rate-table checks">
      <thead>
        <tr>
          <th>Check</th>
          <th>On</th>
          <th className="numeric">Pairs</th>
          <th className="plot">
            <span className="visually-hidden">Plot</span>
          </th>
          <th className="numeric">Rate</th>
          <th className="numeric">Limit</th>
          <th>Outcome</th>
        </tr>
      </thead>
      {checks.map((check) => (
        <CheckRows key={check.id} check={check} />
      ))}
    </table>
  </Card>
)
