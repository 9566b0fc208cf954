import { type ReactNode, useState } from 'react'
import { WRITTEN_KINDS } from '../../shared/control-kinds'
import type { DecidableFrom, Flaw } from '../../shared/controls'
import { Dialog } from '../components/Dialog'
import { Field, Select, TextField } from '../components/Field'
import { useQuery } from '../state/query'
import { kindLabel } from './labels'

interface Props {
  title: string
  draft: string
  source: string
  /** Each of its edits is a passage to rewrite. */
  flaw: Flaw
  save: (flaw: Flaw) => unknown
  onClose: () => void
}

export function FlawDialog({ title, draft, source, flaw: initial, save, onClose }: Props): ReactNode {
  const [flaw, setFlaw] = useState(initial)
  const { data: original } = useQuery('controls.source', { draft, source })
  if (!original) return null
  const change = (part: Partial<Flaw>): void => setFlaw({ ...flaw, ...part })
  const grounds: [DecidableFrom, string][] = [['document', 'The document alone']]
  if (original.evidence !== null) grounds.push(['evidence', 'The evidence'])
  return (
    <Dialog wide title={title} onClose={onClose} submit={{ label: 'Save', run: () => save(flaw) }}>
      {flaw.edits.map((edit, at) => (
        <Field
          key={edit.start}
          label={flaw.edits.length > 1 ? `Flawed passage ${at + 1}` : 'Flawed passage'}
          hint={`The original: ${original.text.slice(edit.start, edit.end)}`}
        >
          <textarea
            className="fitted"
            value={edit.text}
            onChange={(event) => change({ edits: flaw.edits.with(at, { ...edit, text: event.target.value }) })}
          />
        </Field>
      ))}
      <div className="columns">
        <Field label="Kind">
          <Select
            value={flaw.kind}
            options={WRITTEN_KINDS.map((kind) => [kind, kindLabel(kind)] as const)}
            onChange={(kind) => change({ kind })}
          />
        </Field>
        <Field label="Decidable from" hint="The judge is shown the evidence only where it is needed.">
          <Select value={flaw.decidable_from} options={grounds} onChange={(from) => change({ decidable_from: from })} />
        </Field>
      </div>
      <TextField
        label="Why it is wrong"
        hint="For reviewers. No judge sees it."
        value={flaw.why}
        onChange={(text) => change({ why: text })}
      />
    </Dialog>
  )
}
