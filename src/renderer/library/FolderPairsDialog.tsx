import { FolderOpen } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { SIDES } from '../../shared/pairs'
import { Button } from '../components/Button'
import { Dialog } from '../components/Dialog'
import { call } from '../state/engine'
import { fileName } from '../state/files'
import { attempt } from '../state/notices'
import { navigate } from '../state/route'
import { chooseFolder, reportLeftOut } from './importing'
import { type SetDetails, SetFields } from './SetFields'

export function FolderPairsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [folders, setFolders] = useState({ left: '', right: '' })
  const [details, setDetails] = useState<SetDetails>({})

  async function pair(): Promise<void> {
    const { set, unmatched, refused } = await call('library.pairFolders', { ...folders, ...details })
    const alone = SIDES.flatMap((side) => unmatched[side].map((name) => `${name} is only in the ${side} folder.`))
    reportLeftOut([...refused.map(({ reason }) => reason), ...alone])
    navigate('library', { set: set.id })
  }

  return (
    <Dialog
      title="Pair two folders"
      onClose={onClose}
      submit={{ label: 'Make pairs', run: pair, disabled: !folders.left || !folders.right }}
    >
      <p className="muted">Documents with the same file name make a pair, whatever their formats.</p>
      {SIDES.map((side) => {
        const choose = async (): Promise<void> => {
          const [path] = await chooseFolder(`Choose the ${side} folder`)
          if (path) setFolders((earlier) => ({ ...earlier, [side]: path }))
        }
        return (
          <div key={side} className="row">
            <Button className="folder" icon={FolderOpen} onClick={() => attempt(choose)}>
              Choose the {side} folder…
            </Button>
            <span className="truncate muted" title={folders[side]}>
              {fileName(folders[side])}
            </span>
          </div>
        )
      })}
      <SetFields value={details} onChange={setDetails} />
    </Dialog>
  )
}
