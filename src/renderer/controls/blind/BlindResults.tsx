import { EyeOff } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import type { BlindFilter as Filter, BlindReport, BlindRow } from '../../../shared/blind'
import { number, percent } from '../../../shared/format'
import { describeRate, IntervalPlot } from '../../../shared/IntervalPlot'
import type { Rate } from '../../../shared/rate'
import { Badge } from '../../components/Badge'
import { Button, Link } from '../../components/Button'
import { type Column, DataTable } from '../../components/DataTable'
import { Dialog } from '../../components/Dialog'
import { Empty } from '../../components/Empty'
import { Card, Scroll } from '../../components/Page'
import { Stat } from '../../components/Stat'
import { call } from '../../state/engine'
import { navigate, openRun, setParams } from '../../state/route'
import { kindLabel } from '../labels'

const fraction = ({ hits, n }: Rate): string => `${number(hits)} of ${number(n)}`

/** A bare “right” would read as “correct”. */
const sideLabel = (side: string | null): string | null => (side === 'left' || side === 'right' ? `${side} side` : side)

function columnsFor({ run }: Filter): Column<BlindRow>[] {
  const other = (row: BlindRow): string | null => (run ? row.judge : row.expected)
  return [
    { title: 'Kind', width: '110px', cell: (row) => kindLabel(row.kind ?? 'unnamed') },
    { title: 'You chose', width: '70px', cell: (row) => sideLabel(row.winner) },
    {
      title: run ? 'Judge' : 'Answer',
      width: '100px',
      cell: (row) =>
        other(row) && other(row) !== row.winner ? (
          <Badge tone="amber">≠ {sideLabel(other(row))}</Badge>
        ) : (
          sideLabel(other(row))
        ),
    },
    { title: 'Your quote', cell: (row) => <span className="muted">{row.quote}</span> },
  ]
}

function Agreements({
  set,
  trials,
  show,
}: {
  set: string
  trials: BlindReport['trials']
  show: (filter: Filter) => void
}): ReactNode {
  return (
    <Card
      title="Agreement with judges"
      note="Kappa is 0 at chance and 1 at full agreement. A flip counts as a disagreement."
    >
      {trials.length === 0 ? (
        <p className="muted">
          No trial has decided these pairs. <Link onClick={() => navigate('trials', { new: set })}>Run one</Link>
        </p>
      ) : (
        <table className="table">
          <thead>
            <tr>
              <th>Trial of</th>
              <th className="numeric">Agreed</th>
              <th className="numeric">Cohen’s kappa</th>
            </tr>
          </thead>
          <tbody>
            {trials.map(({ run, name, judge, agreed, kappa }) => (
              <tr key={run}>
                <th scope="row">
                  <Link title={name} onClick={() => openRun({ id: run, kind: 'trial' })}>
                    {judge ?? name}
                  </Link>
                </th>
                <td className="numeric">
                  <Link onClick={() => show({ run })}>{fraction(agreed)}</Link>
                </td>
                <td className="numeric">{kappa?.toFixed(2) ?? 'undefined'}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </Card>
  )
}

export function BlindResults({ set, report }: { set: string; report: BlindReport }): ReactNode {
  const [filter, setFilter] = useState<Filter>({})
  const [restarting, setRestarting] = useState(false)
  if (report.answered === 0) {
    return (
      <Empty
        icon={EyeOff}
        title="No verdicts yet"
        actions={<Button onClick={() => setParams({ tab: 'judge' })}>Judge a pair</Button>}
      >
        Your catch rate shows whether a careful reader can solve this set at all.
      </Empty>
    )
  }
  const stat = (label: string, value: Rate, expected: Filter['expected']): ReactNode => (
    <Stat
      label={label}
      value={value.rate === null ? '–' : percent(value.rate)}
      note={
        value.rate === null ? 'None judged yet' : `${fraction(value)} (${percent(value.low)} to ${percent(value.high)})`
      }
      pressed={filter.expected === expected}
      onClick={() => setFilter(filter.expected === expected ? {} : { expected })}
    />
  )
  return (
    <div className="split blind-report">
      <div>
        <Scroll label="Your results">
          <div className="stats">
            {stat('Flaws you caught', report.caught, 'side')}
            {stat('Nulls you tied', report.tied, 'tie')}
          </div>
          <Agreements set={set} trials={report.trials} show={setFilter} />
          {report.kinds.length > 0 && (
            <Card title="By kind" note="A kind that you cannot solve is unfair to a judge.">
              <table className="table">
                <tbody>
                  {report.kinds.map(({ kind, right }) => (
                    <tr key={kind}>
                      <th scope="row">{kindLabel(kind)}</th>
                      <td width="45%" title={describeRate(right)}>
                        <IntervalPlot value={right} />
                      </td>
                      <td className="numeric">
                        <Link onClick={() => setFilter({ kind })}>{fraction(right)}</Link>
                      </td>
                    </tr>
                  ))}
                </tbody>
              </table>
            </Card>
          )}
          <p>
            <Button onClick={() => setRestarting(true)}>Start again…</Button>
          </p>
        </Scroll>
      </div>
      <div>
        <DataTable
          label="Your verdicts"
          query="blind.rows"
          input={{ set, ...filter }}
          columns={columnsFor(filter)}
          onOpen={({ id }) => navigate('library', { set, pair: id })}
          empty={<Empty title="No such verdicts">Judge some more pairs.</Empty>}
        />
      </div>
      {restarting && (
        <Dialog
          title="Start again?"
          onClose={() => setRestarting(false)}
          submit={{ label: 'Delete my verdicts', danger: true, run: () => call('blind.takeBack', { set, all: true }) }}
        >
          <p>Your verdicts on these pairs are removed for good.</p>
        </Dialog>
      )}
    </div>
  )
}
