import { readFile } from 'node:fs/promises'
import { extname, join } from 'node:path'
import { app, protocol, session } from 'electron'
import { reportResponse } from './report'

const ORIGIN = 'app://voirdire'
const DEV_SERVER = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL
export const HOME_PAGE = `${DEV_SERVER ?? ORIGIN}/index.html`

const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; frame-src app://report; base-uri 'none'; form-action 'none'"
const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
}

/** Must run before the app is ready. */
export function declareScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: 'app', privileges: { standard: true, secure: true, codeCache: true } },
  ])
}

async function serve(request: Request): Promise<Response> {
  // A parsed URL's path has no dot segments, and it is not decoded, so it cannot leave the folder.
  const { pathname } = new URL(request.url)
  const body = await readFile(join(import.meta.dirname, '../renderer', pathname)).catch(() => null)
  if (!body) return new Response(null, { status: 404 })
  return new Response(body, {
    headers: { 'content-type': TYPES[extname(pathname)] ?? 'text/plain', 'content-security-policy': POLICY },
  })
}

/** Serves the window's own files and the reports that it frames, and lets it have nothing else: no network, no permission, no other page. */
export function servePages(report: (of: string) => Promise<string>): void {
  protocol.handle('app', async (request) => {
    const { host, pathname } = new URL(request.url)
    return host === 'report' ? reportResponse(await report(pathname.slice(1))) : serve(request)
  })
  const { defaultSession } = session
  defaultSession.setSpellCheckerEnabled(false)
  defaultSession.setSpellCheckerLanguages([])
  defaultSession.setPermissionRequestHandler((_contents, _permission, grant) => grant(false))
  defaultSession.webRequest.onBeforeRequest({ urls: ['*://*/*', 'ws://*/*', 'wss://*/*'] }, ({ url }, decide) =>
    decide({ cancel: !DEV_SERVER || new URL(url).host !== new URL(DEV_SERVER).host }),
  )
  app.on('web-contents-created', (_, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
    contents.on('will-frame-navigate', (event) => event.url.startsWith('app://report/') || event.preventDefault())
    contents.on('will-navigate', (event) => event.preventDefault())
  })
}
