// What the command line starts to make a PDF: it prints report.html to report.pdf in the folder that it is given.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { app } from 'electron'
import { messageOf } from '../../shared/errors'
import { printReport } from './report'

const folder = process.argv.at(-1)!

async function print(): Promise<void> {
  await app.whenReady()
  writeFileSync(join(folder, 'report.pdf'), await printReport(readFileSync(join(folder, 'report.html'), 'utf8')))
}

app.setPath('userData', folder)
app.dock?.hide()
// Electron would quit with the window, before the file is written.
app.on('window-all-closed', () => {})
void print()
  .catch((error: unknown) => console.error(messageOf(error)))
  .finally(() => app.exit())
