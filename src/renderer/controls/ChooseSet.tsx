import { type ReactNode, useState } from 'react'
import { Dialog } from '../components/Dialog'
import { PairSetPicker } from '../library/Picker'

interface Props {
  title: string
  onChoose: (set: string) => unknown
  onClose: () => void
}

/** Asks for one set of pairs. */
export function ChooseSet({ title, onChoose, onClose }: Props): ReactNode {
  const [chosen, setChosen] = useState<string[]>([])
  const [set] = chosen
  return (
    <Dialog title={title} onClose={onClose} submit={{ label: 'Choose', run: () => onChoose(set!), disabled: !set }}>
      <PairSetPicker single value={chosen} onChange={setChosen} />
    </Dialog>
  )
}
