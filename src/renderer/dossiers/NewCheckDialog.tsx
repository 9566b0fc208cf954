import { Paperclip } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { TABLE_EXTENSIONS } from '../../shared/tables'
import { Button, Link } from '../components/Button'
import { Dialog } from '../components/Dialog'
import { TextField } from '../components/Field'
import { DocumentPicker } from '../library/Picker'
import { call, host } from '../state/engine'
import { fileName } from '../state/files'
import { attempt } from '../state/notices'
import { navigate } from '../state/route'

export function NewCheckDialog({ document, onClose }: { document?: string; onClose: () => void }): ReactNode {
  const [documents, setDocuments] = useState(document ? [document] : [])
  const [evidence, setEvidence] = useState<string>()
  const [name, setName] = useState('')

  async function chooseEvidence(): Promise<void> {
    const [path] = await host('dialog.open', { title: 'Choose evidence', extensions: TABLE_EXTENSIONS })
    if (path) setEvidence(path)
  }

  async function check(): Promise<void> {
    const run = await call('checks.create', { documents, evidence, name: name.trim() || undefined })
    const { total, rows } = await call('checks.dossiers', { run, limit: 1 })
    navigate('dossiers', { run, dossier: total === 1 ? rows[0]?.id : undefined })
  }

  return (
    <Dialog
      title="New check"
      wide
      onClose={onClose}
      submit={{ label: 'Check', run: check, disabled: documents.length === 0 }}
    >
      <DocumentPicker label="Dossiers" value={documents} onChange={setDocuments} />
      <fieldset>
        <legend>Evidence</legend>
        <div className="row">
          <span className="grow truncate">
            {evidence ? (
              <>
                {fileName(evidence)}, for every dossier.{' '}
                <Link onClick={() => setEvidence(undefined)}>Use each one’s own</Link>
              </>
            ) : (
              <span className="muted">Each dossier’s own. One that has none is inconclusive at best.</span>
            )}
          </span>
          <Button icon={Paperclip} onClick={() => attempt(chooseEvidence)}>
            Use one file for all…
          </Button>
        </div>
      </fieldset>
      <TextField label="Name" value={name} placeholder="After the first dossier" onChange={setName} />
    </Dialog>
  )
}
