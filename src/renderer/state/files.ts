import { host } from './engine'
import { notify } from './notices'

export const fileName = (path: string): string => path.split(/[\\/]/).at(-1) ?? path

/** Asks where to save, has `write` write there, and says that it is done. False where the analyst cancelled. */
export async function saveFile(
  dialog: { title: string; name: string; extensions: string[] },
  write: (path: string) => Promise<unknown>,
): Promise<boolean> {
  const path = await host('dialog.save', dialog)
  if (!path) return false
  await write(path)
  notify({ text: `Saved ${fileName(path)}` })
  return true
}
