import { execFileSync, spawnSync } from 'node:child_process'
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { attachTo, expect, test } from '../e2e/app'
import { cleanEnv } from '../support/cli'
import { docx, pdf } from '../support/files'
import { ROOT } from '../support/paths'

test.describe.configure({ timeout: 900_000 })

const npm = (cwd, ...args) => execFileSync('npm', [...args, '--loglevel=error'], { cwd, encoding: 'utf8' }).trim()

function expectSampleAudit(scratch, source) {
  scratch.write('package.json', '{ "private": true }')
  npm(scratch.folder, 'install', source)
  const env = { ...cleanEnv(), VOIRDIRE_HOME: scratch.folder }
  const { status, stdout } = spawnSync(scratch.path('node_modules/.bin/voirdire'), ['sample', '--json'], {
    cwd: scratch.folder,
    env,
    encoding: 'utf8',
  })
  expect([status, JSON.parse(stdout).pairs.total]).toEqual([1, 7])
}

test('installed from a tarball, the command runs the sample audit, and refuses an old Node in words', ({ scratch }) => {
  const tarball = npm(ROOT, 'pack', '--pack-destination', scratch.folder).split('\n').at(-1)
  expectSampleAudit(scratch, scratch.path(tarball))

  const asNode20 = `data:text/javascript,Object.defineProperty(process.versions, 'node', { value: '20.19.0' })`
  const old = spawnSync(
    process.execPath,
    ['--import', asNode20, scratch.path('node_modules/voirdire/bin/voirdire.js'), 'sample'],
    { encoding: 'utf8' },
  )
  expect([old.status, old.stderr]).toEqual([2, 'voirdire needs Node 22.12 or later, and this is Node 20.19.0.\n'])
})

test('installed from a git URL, the command runs the sample audit', ({ scratch }) => {
  const commit = execFileSync('git', ['rev-parse', 'HEAD'], { cwd: ROOT, encoding: 'utf8' }).trim()
  expectSampleAudit(scratch, `git+${pathToFileURL(ROOT).href}#${commit}`)
})

test('the packaged app runs the sample audit outside the checkout, and cannot be run as Node', async ({ scratch }) => {
  test.skip(process.platform !== 'linux', 'Only the Linux package is tested.')
  execFileSync('electron-builder', ['--config', 'electron-builder.config.js', '--linux', 'dir'], { cwd: ROOT })
  cpSync(join(ROOT, `dist/linux${process.arch === 'x64' ? '' : `-${process.arch}`}-unpacked`), scratch.path('app'), {
    recursive: true,
    verbatimSymlinks: true,
  })

  // The fuses forbid the Node inspector that Playwright's Electron driver needs, so the page is driven alone.
  const { page, close } = await attachTo(scratch.path('app/voirdire-app'), [], {
    home: scratch.folder,
    env: { ELECTRON_RUN_AS_NODE: '1' },
  })
  try {
    await page.getByRole('button', { name: 'Run the sample audit' }).click()
    await expect(page.getByRole('region', { name: 'Outcome' })).toContainText('Rejected')

    // These readers are loaded from the package's own archive.
    const paths = [
      scratch.write('a.docx', docx(['A sentence.'])),
      scratch.write('b.pdf', pdf([['A sentence.', 72, 700]])),
      scratch.write('c.html', '<p>Text</p>'),
    ]
    const imported = await page.evaluate((input) => window.voirdire.send('engine', 'library.importDocuments', input), {
      paths,
    })
    expect(imported.value).toMatchObject({ refused: [], documents: { length: 3 } })
  } finally {
    await close()
  }
})
