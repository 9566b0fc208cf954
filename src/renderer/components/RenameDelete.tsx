import { Pencil, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { IconButton } from './Button'
import { Dialog, PromptDialog } from './Dialog'
import { showDialog } from './show-dialog'

interface Deletion {
  name: string
  /** What deleting does, in a sentence. */
  consequence: string
  remove: () => unknown
}

/** Deletes once the analyst has confirmed. */
export function DeleteButton({
  label = 'Delete',
  name,
  consequence,
  remove,
}: Deletion & { label?: string }): ReactNode {
  const confirm = (): void =>
    void showDialog(({ onClose }) => (
      <Dialog title={`Delete “${name}”?`} onClose={onClose} submit={{ label: 'Delete', danger: true, run: remove }}>
        <p>{consequence}</p>
      </Dialog>
    ))
  return <IconButton icon={Trash2} label={label} onClick={confirm} />
}

export function RenameDelete({ rename, ...deletion }: Deletion & { rename: (name: string) => unknown }): ReactNode {
  const askName = (): void =>
    void showDialog(({ onClose }) => (
      <PromptDialog
        title="Rename"
        label="Name"
        initial={deletion.name}
        submitLabel="Rename"
        onSubmit={rename}
        onClose={onClose}
      />
    ))
  return (
    <>
      <IconButton icon={Pencil} label="Rename" onClick={askName} />
      <DeleteButton {...deletion} />
    </>
  )
}
