import { FilePlus } from 'lucide-react'
import type { ReactNode } from 'react'
import { TABLE_EXTENSIONS } from '../../shared/tables'
import { Button } from '../components/Button'
import { host } from '../state/engine'
import { fileName } from '../state/files'
import { attempt } from '../state/notices'
import { DropZone } from './DropZone'

interface Props {
  path: string | undefined
  /** What the log may be, shown until one is chosen. */
  hint: string
  busy: boolean
  onChoose: (path: string) => void
  children?: ReactNode
}

/** Takes one log, chosen or dropped. */
export function LogChoice({ path, hint, busy, onChoose, children }: Props): ReactNode {
  function take([chosen]: string[]): void {
    if (chosen) onChoose(chosen)
  }
  const choose = (): void =>
    attempt(() => host('dialog.open', { title: 'Choose the log', extensions: TABLE_EXTENSIONS }).then(take))
  return (
    <DropZone className="row" hint="Drop the log here" onDrop={take}>
      <Button icon={FilePlus} busy={busy} onClick={choose}>
        Choose the log…
      </Button>
      <span className={path ? 'truncate' : 'muted'}>{path ? fileName(path) : hint}</span>
      {children}
    </DropZone>
  )
}
