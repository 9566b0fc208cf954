import { type ReactNode, useState } from 'react'
import type { DeliveryFormat } from '../../shared/dossiers'
import { count } from '../../shared/format'
import { Dialog } from '../components/Dialog'
import { Field, Select } from '../components/Field'
import { call, host } from '../state/engine'
import { saveFile } from '../state/files'
import { notify } from '../state/notices'

const FORMATS = [
  ['md', 'Markdown'],
  ['html', 'Web page (HTML)'],
] as const

/** Saves one dossier's delivered copy or, where none is named, a folder of them all. */
export function DeliverDialog({
  run,
  dossier,
  onClose,
}: {
  run: string
  dossier?: string
  onClose: () => void
}): ReactNode {
  const [format, setFormat] = useState<DeliveryFormat>('md')

  async function saveAll(): Promise<boolean> {
    const [path] = await host('dialog.open', { title: 'Choose a folder for the delivered copies', pick: 'folder' })
    if (!path) return false
    const saved = await call('checks.deliver', { run, path, format })
    notify({ text: `Saved ${count(saved.length, 'copy', 'copies')}` })
    return true
  }
  const saveOne = (name: string): Promise<boolean> =>
    saveFile(
      {
        title: 'Save the delivered copy',
        name: `${name.replace(/^.*\/|\.\w+$/g, '')}.delivered.${format}`,
        extensions: [format],
      },
      (path) => call('checks.deliver', { run, dossier, path, format }),
    )

  return (
    <Dialog
      title="Deliver"
      onClose={onClose}
      submit={{ label: 'Save…', run: () => (dossier ? saveOne(dossier) : saveAll()) }}
    >
      <p>
        A delivered copy keeps the text whole, then lists its unsupported figures and the state of each axis. It
        discloses untraced figures only: any other finding has to be mended in the text.
      </p>
      <Field label="Format">
        <Select value={format} options={FORMATS} onChange={setFormat} />
      </Field>
    </Dialog>
  )
}
