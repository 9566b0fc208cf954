import { type ReactNode, useState } from 'react'
import type { Draft } from '../../shared/controls'
import { count } from '../../shared/format'
import type { JudgeConfig } from '../../shared/judges'
import { Dialog } from '../components/Dialog'
import { TextField } from '../components/Field'
import { JudgePicker } from '../judges/JudgePicker'
import { confirmJudge } from '../judges/start-run'
import { call } from '../state/engine'
import { notify } from '../state/notices'
import { showControls } from './filter'

export function ProposeDialog({
  draft: { id: draft, statuses },
  onClose,
}: {
  draft: Draft
  onClose: () => void
}): ReactNode {
  const [judge, setJudge] = useState<JudgeConfig | null>(null)
  const [wanted, setWanted] = useState('10')

  async function propose(): Promise<false | void> {
    if (!(await confirmJudge(judge!))) return false
    const { proposed, refused } = await call('controls.propose', { draft, judge: judge!, count: Number(wanted) })
    const wasStoppedAtOnce = proposed + refused.length === 0
    if (wasStoppedAtOnce) return
    const reasons = [...new Set(refused.map(({ reason }) => reason))].join(' ')
    if (proposed === 0) throw new Error(`No proposal passed the checks. ${reasons}`)
    showControls({ status: 'proposed' })
    const others = refused.length > 0 ? `; ${refused.length} did not pass the checks` : ''
    notify({ text: `${count(proposed, 'proposal')} to review${others}` })
  }

  return (
    <Dialog
      title="Ask a model for flaws"
      onClose={onClose}
      submit={{
        label: 'Ask',
        run: propose,
        stop: () => call('controls.stopProposing', { draft }),
        missing: !judge && 'Choose a model.',
      }}
    >
      <p className="muted">
        Each call sends one document and its evidence to the model. A proposal must pass the generator’s checks, and
        joins the set only when you keep it.
      </p>
      <JudgePicker purpose="writing" value={judge} onChange={setJudge} />
      <TextField
        label="Number of flaws"
        hint="One call each. If you stop, those that have arrived stay."
        type="number"
        required
        min={1}
        max={500}
        value={wanted}
        onChange={setWanted}
      />
      <p className="muted" role="status">
        {statuses.proposed > 0 && `${count(statuses.proposed, 'proposal')} waiting for review`}
      </p>
    </Dialog>
  )
}
