import { type ReactNode, useState } from 'react'
import { number, pValue } from '../../shared/format'
import { describeRate, IntervalPlot } from '../../shared/IntervalPlot'
import type { TrialComparison } from '../../shared/trials'
import { Callout, ErrorText } from '../components/Badge'
import { localTime } from '../components/dates'
import { Dialog } from '../components/Dialog'
import { Field, Select } from '../components/Field'
import { useQuery } from '../state/query'

const Measures = ({ measures }: Pick<TrialComparison, 'measures'>): ReactNode => (
  <table className="table">
    <thead>
      <tr>
        <th>Check</th>
        <th className="numeric">Pairs</th>
        <th>First: the other trial</th>
        <th>Second: this trial</th>
        <th className="numeric">Better, worse</th>
        <th className="numeric">Paired sign test</th>
      </tr>
    </thead>
    <tbody>
      {measures.map(({ name, first, second, first_higher, second_higher, p }) => (
        <tr key={name}>
          <th scope="row">{name}</th>
          <td className="numeric">{number(first.n)}</td>
          {[first, second].map((rate, index) => (
            <td key={index}>
              {describeRate(rate)}
              <IntervalPlot value={rate} />
            </td>
          ))}
          <td className="numeric">
            {number(first_higher)}, {number(second_higher)}
          </td>
          <td className="numeric">{pValue(p)}</td>
        </tr>
      ))}
    </tbody>
  </table>
)

export function CompareDialog({ run, onClose }: { run: string; onClose: () => void }): ReactNode {
  const others = useQuery('runs.list', { kind: 'trial', limit: 1000 }).data?.rows.filter(
    ({ id, status }) => id !== run && status === 'finished',
  )
  const [chosen, choose] = useState<string>()
  const first = chosen ?? others?.[0]?.id
  const { data, error } = useQuery('trials.compare', first ? { first, second: run } : null)
  return (
    <Dialog title="Is this trial’s judge any better?" wide onClose={onClose}>
      {others?.length === 0 && (
        <p>Run another trial on the same pairs, with another prompt or model, and compare the two here pair by pair.</p>
      )}
      {others && first && (
        <Field label="Compare with">
          <Select
            value={first}
            onChange={choose}
            options={others.map(({ id, name, judge, createdAt }) => [
              id,
              `${name} · ${judge} · ${localTime(createdAt)}`,
            ])}
          />
        </Field>
      )}
      <ErrorText error={error} />
      {data && (
        <>
          <Callout>{data.headline}</Callout>
          <Measures measures={data.measures} />
        </>
      )}
    </Dialog>
  )
}
