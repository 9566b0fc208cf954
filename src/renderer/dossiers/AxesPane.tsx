import { type ReactNode, useState } from 'react'
import {
  type Axis,
  AXIS_STATE_LABELS,
  AXIS_STATES,
  axisCount,
  type AxisStates,
  type DossierRow,
} from '../../shared/check-results'
import { ErrorText } from '../components/Badge'
import { Button } from '../components/Button'
import { Empty } from '../components/Empty'
import { Select } from '../components/Field'
import { Scroll } from '../components/Page'
import { Facts } from '../components/Stat'
import { useAction } from '../state/action'
import { call } from '../state/engine'
import { navigate } from '../state/route'

const STATES = AXIS_STATES.map((state) => [state, AXIS_STATE_LABELS[state]] as const)
const SOURCES: Record<Axis['state_from'], string> = {
  evidence: 'The evidence',
  analyst: 'The analyst',
  assumed: 'Assumed: the evidence does not say',
}

export function AxesPane({ run, row }: { run: string; row: DossierRow }): ReactNode {
  const [changed, setChanged] = useState<AxisStates>({})
  const again = useAction(async () => {
    const dossier = row.id
    navigate('dossiers', { run: await call('checks.again', { run, dossier, states: changed }), dossier })
  })
  if (row.evidence === null) {
    return (
      <Empty title="No evidence">Attach some to this document in the Library, or choose a file in a new check.</Empty>
    )
  }
  const stateOf = ({ name, state }: Axis): Axis['state'] => (Object.hasOwn(changed, name) ? changed[name]! : state)
  return (
    <>
      <Scroll label="Axes">
        {row.axes.map((axis, at) => (
          <section key={at} className="stack tight evidence-axis">
            <div className="row">
              <h3 className="grow truncate">{axis.name}</h3>
              <Select
                aria-label={`State of ${axis.name}`}
                value={stateOf(axis)}
                options={STATES}
                onChange={(state) => setChanged({ ...changed, [axis.name]: state })}
              />
            </div>
            <Facts
              facts={{
                Count: axisCount(axis),
                Query: axis.query ?? 'Not recorded',
                Error: axis.error,
                'State from': SOURCES[axis.state_from],
              }}
            />
          </section>
        ))}
      </Scroll>
      {row.axes.some((axis) => stateOf(axis) !== axis.state) && (
        <div className="padded stack">
          <p className="muted small">A check’s inputs never change, so this starts a new one. Your marks carry over.</p>
          <ErrorText error={again.error} />
          <Button variant="primary" busy={again.busy} onClick={() => again.run()}>
            Check again with these states
          </Button>
        </div>
      )}
    </>
  )
}
