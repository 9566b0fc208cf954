import { FolderOpen, Table } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { ARTICLE_LAYOUT } from '../../shared/grounding-tables'
import { TABLE_EXTENSIONS } from '../../shared/tables'
import { Button } from '../components/Button'
import { Dialog } from '../components/Dialog'
import { OptionalText, OptionalTime } from '../components/Optional'
import { DropZone } from '../library/DropZone'
import { askMapping } from '../library/mapping'
import { call, host } from '../state/engine'
import { fileName } from '../state/files'
import { attempt, notify } from '../state/notices'

export function SnapshotDialog({
  onSaved,
  onClose,
}: {
  onSaved: (snapshot: string) => void
  onClose: () => void
}): ReactNode {
  const [path, setPath] = useState<string>()
  const [name, setName] = useState<string>()
  const [time, setTime] = useState<string>()

  const choose = (pick: 'file' | 'folder'): void =>
    attempt(async () => {
      const [chosen] = await host('dialog.open', {
        title: 'Choose the knowledge base',
        pick,
        extensions: pick === 'file' ? TABLE_EXTENSIONS : [],
      })
      if (chosen) setPath(chosen)
    })

  async function save(from: string): Promise<false | void> {
    const isTable = TABLE_EXTENSIONS.some((extension) => from.toLowerCase().endsWith(`.${extension}`))
    const mapping = isTable ? await askMapping(from, ARTICLE_LAYOUT) : {}
    if (!mapping) return false
    const { snapshot, warnings } = await call('snapshots.import', { path: from, name, time, mapping })
    if (warnings.length > 0) notify({ tone: 'error', text: warnings.slice(0, 5).join('\n') })
    onSaved(snapshot.id)
  }

  return (
    <Dialog
      title="New snapshot"
      onClose={onClose}
      submit={{ label: 'Take snapshot', run: () => save(path!), disabled: !path }}
    >
      <p className="muted">
        A dated copy of a knowledge base, which never changes. Subfolders, or a “scope” column, become its scopes.
      </p>
      <DropZone className="row" hint="Drop the knowledge base here" onDrop={([dropped]) => setPath(dropped)}>
        <Button icon={FolderOpen} onClick={() => choose('folder')}>
          A folder of documents…
        </Button>
        <Button icon={Table} onClick={() => choose('file')}>
          A table of articles…
        </Button>
      </DropZone>
      {path && <p className="mono prose">{path}</p>}
      <OptionalText label="Name" placeholder={path && fileName(path)} onChange={setName} />
      <OptionalTime label="Captured at" hint="Left blank, it is dated now, and says so." onChange={setTime} />
    </Dialog>
  )
}
