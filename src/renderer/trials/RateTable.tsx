import type { ReactNode } from 'react'
import { number } from '../../shared/format'
import { describeRate, IntervalPlot } from '../../shared/IntervalPlot'
import type { Rate } from '../../shared/rate'
import type { Tone } from '../components/Badge'
import { Link } from '../components/Button'
import { showPairs } from './filters'

export interface RateLine {
  name: string
  rate: Rate
  /** The tags of the pairs behind it. */
  tags: string[]
  tone?: Tone
}

/** Shares with their intervals. Each opens its pairs. */
export const RateTable = ({
  heading,
  measure,
  lines,
  limit,
}: {
  heading: string
  measure: string
  lines: RateLine[]
  limit?: number
}): ReactNode => (
  <table className="table rate-table">
    <thead>
      <tr>
        <th>{heading}</th>
        <th className="numeric">Pairs</th>
        <th className="plot">
          <span className="visually-hidden">Plot</span>
        </th>
        <th className="numeric">{measure}</th>
      </tr>
    </thead>
    <tbody>
      {lines.map(({ name, rate, tags, tone }) => (
        <tr key={name} className={tone && `tone-${tone}`}>
          <th scope="row">{name}</th>
          <td className="numeric">{number(rate.n)}</td>
          <td>
            <IntervalPlot value={rate} limit={limit} />
          </td>
          <td className="numeric">
            {rate.n === 0 ? (
              <span className="muted">not measured</span>
            ) : (
              <Link onClick={() => showPairs(...tags)}>{describeRate(rate)}</Link>
            )}
          </td>
        </tr>
      ))}
    </tbody>
  </table>
)
