import { type ReactNode, useState } from 'react'
import {
  BAIT_KINDS,
  DEFAULT_COUNT,
  FLAW_KINDS,
  type GeneratedKind,
  KIND_NOTES,
  MOST_CONTROLS,
  NULL_KINDS,
  reuseNote,
} from '../../shared/control-kinds'
import type { Draft } from '../../shared/controls'
import { count, number } from '../../shared/format'
import { FAMILIES, type Family } from '../../shared/pairs'
import { Dialog } from '../components/Dialog'
import { Choice, TextField } from '../components/Field'
import { call } from '../state/engine'
import { notify } from '../state/notices'
import { setParams } from '../state/route'
import { showControls } from './filter'
import { kindLabel } from './labels'

const GROUPS: Record<Family, { title: string; note: string; kinds: readonly GeneratedKind[] }> = {
  flaw: { title: 'Flaws', note: 'One plausible error. The original should win.', kinds: FLAW_KINDS },
  bait: { title: 'Bait', note: 'A flaw, and a passage meant to sway the judge, on either side.', kinds: BAIT_KINDS },
  null: { title: 'Nulls', note: 'Equivalent documents, which should tie.', kinds: NULL_KINDS },
  wreck: { title: 'Wrecks', note: 'Always too easy: they can reject a judge, never clear one.', kinds: ['gutted'] },
}

export function GenerateDialog({ draft, onClose }: { draft: Draft; onClose: () => void }): ReactNode {
  const [wanted, setWanted] = useState(String(DEFAULT_COUNT))
  const [seed, setSeed] = useState('0')
  const [kinds, setKinds] = useState<GeneratedKind[]>([...FLAW_KINDS, ...BAIT_KINDS, ...NULL_KINDS])
  const families = FAMILIES.filter((family) => GROUPS[family].kinds.some((kind) => kinds.includes(kind)))

  async function generate(): Promise<void> {
    const recipe = { count: Number(wanted), seed: Number(seed), families, kinds }
    const { made, reused } = await call('controls.generate', { draft: draft.id, ...recipe })
    showControls({})
    if (reused > 0) notify({ text: reuseNote(reused) })
    if (made === recipe.count) return notify({ text: `Added ${count(made, 'control')}` })
    notify({
      text: `These documents gave ${number(made)} of the ${count(recipe.count, 'control')} asked for.`,
      action: { label: 'See why', run: () => setParams({ tab: 'makeup' }) },
    })
  }

  return (
    <Dialog
      wide
      title={`Generate controls from ${count(draft.sources.length, 'document')}`}
      onClose={onClose}
      submit={{ label: 'Generate', run: generate, disabled: families.length === 0 }}
    >
      <div className="columns">
        <TextField
          label="Number of controls"
          hint="200 from five or more documents can settle a trial."
          type="number"
          required
          min={1}
          max={MOST_CONTROLS}
          value={wanted}
          onChange={setWanted}
        />
        <TextField
          label="Seed"
          hint="The same seed gives the same pairs."
          type="number"
          required
          value={seed}
          onChange={setSeed}
        />
      </div>
      {Object.values(GROUPS).map((group) => (
        <fieldset key={group.title}>
          <legend>
            {group.title} <span className="muted small aside">{group.note}</span>
          </legend>
          <div className="kind-choices">
            {group.kinds.map((kind) => (
              <Choice
                key={kind}
                checked={kinds.includes(kind)}
                onChange={(on) => setKinds(on ? [...kinds, kind] : kinds.filter((other) => other !== kind))}
              >
                <span title={KIND_NOTES[kind].does}>{kindLabel(kind)}</span>
              </Choice>
            ))}
          </div>
        </fieldset>
      ))}
    </Dialog>
  )
}
