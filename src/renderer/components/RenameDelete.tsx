import { Pencil, Trash2 } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { IconButton } from './Button'
import { Dialog, PromptDialog } from './Dialog'

interface Props {
  name: string
  /** What deleting does, in a sentence. */
  consequence: string
  rename: (name: string) => unknown
  remove: () => unknown
}

export function RenameDelete({ name, consequence, rename, remove }: Props): ReactNode {
  const [open, setOpen] = useState<'rename' | 'delete' | null>(null)
  const close = (): void => setOpen(null)
  return (
    <>
      <IconButton icon={Pencil} label="Rename" onClick={() => setOpen('rename')} />
      <IconButton icon={Trash2} label="Delete" onClick={() => setOpen('delete')} />
      {open === 'rename' && (
        <PromptDialog
          title="Rename"
          label="Name"
          initial={name}
          submitLabel="Rename"
          onSubmit={rename}
          onClose={close}
        />
      )}
      {open === 'delete' && (
        <Dialog title={`Delete “${name}”?`} onClose={close} submit={{ label: 'Delete', danger: true, run: remove }}>
          <p>{consequence}</p>
        </Dialog>
      )}
    </>
  )
}
