import { Save } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import type { ProfileInput } from '../../shared/search'
import { IconButton } from '../components/Button'
import { PromptDialog } from '../components/Dialog'
import { Select } from '../components/Field'
import { DeleteButton } from '../components/RenameDelete'
import { showDialog } from '../components/show-dialog'
import { call } from '../state/engine'
import { attempt } from '../state/notices'
import { useQuery } from '../state/query'

/** Loads, saves and deletes search profiles. */
export function SavedProfiles({
  profile,
  onLoad,
}: {
  profile: ProfileInput
  onLoad: (profile: ProfileInput) => void
}): ReactNode {
  const saved = useQuery('profiles.list', {}).data ?? []
  const [name, setName] = useState('')

  function load(chosen: string): void {
    setName(chosen)
    const found = saved.find((entry) => entry.name === chosen)
    if (found) onLoad(found.profile)
  }

  const save = (): Promise<unknown> =>
    showDialog(({ onClose }) => (
      <PromptDialog
        title="Save the search profile"
        label="Name"
        initial={name}
        submitLabel="Save"
        onSubmit={(given) => call('profiles.save', { name: given, profile }).then(() => setName(given))}
        onClose={onClose}
      />
    ))

  return (
    <div className="row tight">
      <Select
        aria-label="Search profile"
        value={name}
        options={[['', 'No saved profile'], ...saved.map((entry) => [entry.name, entry.name] as const)]}
        onChange={load}
      />
      <IconButton icon={Save} label="Save as a profile" onClick={() => attempt(save)} />
      {name && (
        <DeleteButton
          label="Delete the profile"
          name={name}
          consequence="Its settings are removed for good. Runs that used it keep their copy."
          remove={() => call('profiles.delete', { name }).then(() => setName(''))}
        />
      )}
    </div>
  )
}
