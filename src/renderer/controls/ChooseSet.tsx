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
  const [set, setSet] = useState<string>()
  return (
    <Dialog title={title} onClose={onClose} submit={{ label: 'Choose', run: () => onChoose(set!), disabled: !set }}>
      <PairSetPicker value={set ? [set] : []} onChange={(chosen) => setSet(chosen.at(-1))} />
    </Dialog>
  )
}
