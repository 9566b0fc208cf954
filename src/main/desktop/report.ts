import { randomUUID } from 'node:crypto'
import { BrowserWindow, session } from 'electron'
import { REPORT_POLICY } from '../../shared/record-words'

const PRINTED_PAGE = 'app://report/printed'

/** A report can be a stranger's, so its own policy is not relied on. */
export const reportResponse = (html: string): Response =>
  new Response(html, {
    headers: { 'content-type': 'text/html; charset=utf-8', 'content-security-policy': `${REPORT_POLICY}; sandbox` },
  })

/** Prints in a hidden window with no script, in a session of its own that can load this one page and nothing else. */
export async function printReport(html: string): Promise<Uint8Array<ArrayBuffer>> {
  const own = session.fromPartition(randomUUID())
  own.setSpellCheckerEnabled(false)
  own.setSpellCheckerLanguages([])
  own.protocol.handle('app', () => reportResponse(html))
  own.webRequest.onBeforeRequest(({ url }, decide) => decide({ cancel: url !== PRINTED_PAGE }))
  const window = new BrowserWindow({
    show: false,
    webPreferences: { session: own, javascript: false, sandbox: true, spellcheck: false, offscreen: true },
  })
  try {
    await window.loadURL(PRINTED_PAGE)
    const options = {
      preferCSSPageSize: true,
      printBackground: true,
      generateTaggedPDF: true,
      generateDocumentOutline: true,
    }
    return new Uint8Array(await window.webContents.printToPDF(options))
  } finally {
    window.destroy()
    own.protocol.unhandle('app')
  }
}
