import type { ReactNode } from 'react'
import { percent } from './format'
import type { Rate } from './rate'

const at = (share: number): string => `${(share * 100).toFixed(1)}%`

export const describeRate = ({ rate, low, high }: Rate): string =>
  rate === null ? 'not measured' : `${percent(rate)} (${percent(low)} to ${percent(high)})`

/** A share and its interval on a scale from 0 to 100%, against a limit. The window and the report draw the same plot. */
export const IntervalPlot = ({ value, limit }: { value: Rate; limit?: number }): ReactNode => (
  <svg
    className="interval"
    width="100%"
    height="18"
    role="img"
    aria-label={describeRate(value) + (limit === undefined ? '' : `, limit ${percent(limit)}`)}
  >
    <line x1="0" x2="100%" y1="9" y2="9" stroke="#888" strokeOpacity="0.35" />
    {limit !== undefined && (
      <>
        <rect x={at(limit)} width={at(1 - limit)} y="2" height="14" fill="#888" fillOpacity="0.12" />
        <line x1={at(limit)} x2={at(limit)} y1="0" y2="18" stroke="#888" strokeWidth="1.5" />
      </>
    )}
    {value.rate !== null && (
      <>
        <line
          x1={at(value.low)}
          x2={at(value.high)}
          y1="9"
          y2="9"
          stroke="currentColor"
          strokeWidth="3"
          strokeLinecap="round"
          strokeOpacity="0.55"
        />
        <circle cx={at(value.rate)} cy="9" r="4" fill="currentColor" />
      </>
    )}
  </svg>
)
