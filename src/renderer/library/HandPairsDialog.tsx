import { Plus, X } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { capitalise, count } from '../../shared/format'
import type { HandPair } from '../../shared/library'
import { SIDES } from '../../shared/pairs'
import { Button, IconButton } from '../components/Button'
import { Dialog } from '../components/Dialog'
import { Select } from '../components/Field'
import { call } from '../state/engine'
import { useQuery } from '../state/query'
import { navigate } from '../state/route'
import { type SetDetails, SetFields } from './SetFields'

const EXPECTATIONS = [
  ['', 'Not known'],
  ['left', 'Left is better'],
  ['right', 'Right is better'],
  ['tie', 'They are equivalent'],
] as const

/** `first` is the document that the first pair starts with. */
export function HandPairsDialog({ first = '', onClose }: { first?: string; onClose: () => void }): ReactNode {
  const { data } = useQuery('library.documents', { limit: 1000 })
  const [pairs, setPairs] = useState<HandPair[]>([{ left: first, right: '' }])
  const [details, setDetails] = useState<SetDetails>({})
  const options = [['', 'Choose a document'] as const, ...(data?.rows ?? []).map(({ id, name }) => [id, name] as const)]
  const change = (at: number, part: Partial<HandPair>): void => setPairs(pairs.with(at, { ...pairs[at]!, ...part }))

  const submit = {
    label: `Make ${count(pairs.length, 'pair')}`,
    disabled: pairs.some(({ left, right }) => !left || !right),
    run: async () => navigate('library', { set: (await call('library.pairDocuments', { pairs, ...details })).id }),
  }
  return (
    <Dialog wide title="Pair documents by hand" onClose={onClose} submit={submit}>
      <p className="muted">A pair whose right answer you know is a control, and tests whether the judge finds it.</p>
      <table className="table hand-pairs">
        <thead>
          <tr>
            <th>Left</th>
            <th>Right</th>
            <th>Known answer</th>
            <th aria-label="Remove" />
          </tr>
        </thead>
        <tbody>
          {pairs.map((pair, at) => (
            <tr key={at}>
              {SIDES.map((side) => (
                <td key={side}>
                  <Select
                    aria-label={`${capitalise(side)} document of pair ${at + 1}`}
                    value={pair[side]}
                    options={options}
                    onChange={(id) => change(at, { [side]: id })}
                  />
                </td>
              ))}
              <td>
                <Select
                  aria-label={`Answer for pair ${at + 1}`}
                  value={pair.expected ?? ''}
                  options={EXPECTATIONS}
                  onChange={(expected) => change(at, { expected: expected || undefined })}
                />
              </td>
              <td>
                <IconButton
                  icon={X}
                  label={`Remove pair ${at + 1}`}
                  disabled={pairs.length === 1}
                  onClick={() => setPairs(pairs.toSpliced(at, 1))}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <div>
        <Button icon={Plus} onClick={() => setPairs([...pairs, { left: '', right: '' }])}>
          Add a pair
        </Button>
      </div>
      <SetFields value={details} onChange={setDetails} />
    </Dialog>
  )
}
