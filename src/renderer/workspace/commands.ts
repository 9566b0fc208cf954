import { call, host } from '../state/engine'
import { saveFile } from '../state/files'

const extensions = ['voirdire']

export async function newWorkspace(): Promise<void> {
  const path = await host('dialog.save', { title: 'New workspace', name: 'Untitled.voirdire', extensions })
  if (path) await host('app.newWorkspace', { path })
}

export async function openWorkspace(): Promise<void> {
  const [path] = await host('dialog.open', { title: 'Open a workspace', extensions })
  if (path) await host('app.openWorkspace', { path })
}

export async function backUp(): Promise<void> {
  const name = `Backup ${new Date().toISOString().slice(0, 10)}.voirdire`
  await saveFile({ title: 'Back up the workspace', name, extensions }, (path) => call('workspace.backUp', { path }))
}
