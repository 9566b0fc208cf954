import { basename } from 'node:path'
import { UserError } from '../../../shared/errors'
import { type Profile, profileSchema, type SavedProfile } from '../../../shared/search'
import { readJson } from '../../import/json'
import type { Workspace } from '../../store/workspace'

export const listProfiles = (workspace: Workspace): SavedProfile[] =>
  workspace
    .all<{ name: string; profile: string }>('SELECT name, profile FROM search_profiles ORDER BY name')
    .map(({ name, profile }) => ({ name, profile: JSON.parse(profile) as Profile }))

export function saveProfile(workspace: Workspace, name: string, profile: Profile): void {
  workspace.run('INSERT OR REPLACE INTO search_profiles VALUES (?, ?)', name, JSON.stringify(profile))
}

export function deleteProfile(workspace: Workspace, name: string): void {
  workspace.run('DELETE FROM search_profiles WHERE name = ?', name)
}

/** A saved profile by its name, or one in a JSON file. */
export function loadProfile(workspace: Workspace, nameOrPath: string): Profile {
  const saved = listProfiles(workspace).find(({ name }) => name === nameOrPath)
  if (saved) return saved.profile
  if (!/\.json$/i.test(nameOrPath))
    throw new UserError(`“${nameOrPath}” is neither a saved search profile nor a .json file.`)
  const { data, error } = profileSchema.safeParse(readJson(nameOrPath))
  if (data) return data
  const { path, message } = error.issues[0]!
  throw new UserError([basename(nameOrPath), ...path, message].join(': '))
}
