import type { Workspace } from './workspace'

/** Small JSON values that belong to the workspace. Keys and passphrases never go here. */
export function getSetting<Value>(workspace: Workspace, key: string, otherwise: Value): Value {
  const row = workspace.get<{ value: string }>('SELECT value FROM settings WHERE key = ?', key)
  return row ? (JSON.parse(row.value) as Value) : otherwise
}

export function putSetting(workspace: Workspace, key: string, value: unknown): void {
  workspace.run('INSERT OR REPLACE INTO settings (key, value) VALUES (?, ?)', key, JSON.stringify(value))
}
