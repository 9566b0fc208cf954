// Keeps a workspace and records of this version, which test/records/releases.test.ts has every later version open.
// It also rewrites the JSON Schema in docs/. A version's folder, once made, is never touched.
import { spawnSync } from 'node:child_process'
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

const EXIT_USAGE = 2
const SAMPLE = 'resources/sample'
const { version } = JSON.parse(readFileSync('package.json', 'utf8'))
const folder = join('test/fixtures/releases', version)
const home = mkdtempSync(join(tmpdir(), 'voirdire-'))

function voirdire(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, ['bin/voirdire.js', ...args, '--json'], {
    env: { ...process.env, VOIRDIRE_HOME: home, VOIRDIRE_PASSPHRASE: 'fixture' },
    encoding: 'utf8',
  })
  if (status === EXIT_USAGE) throw new Error(stderr)
  return JSON.parse(stdout)
}

function keepRelease() {
  mkdirSync(folder, { recursive: true })
  const key = join(home, 'key')
  voirdire('keygen', '--name', 'Test fixture', '--out', key)
  copyFileSync(`${key}.pub`, join(folder, 'key.pub'))

  function sign({ run }, name, ...flags) {
    const signOff = ['--key', key, '--decision', 'reject', '--reason', 'A fixture, of invented inputs.']
    voirdire('sign', run, ...signOff, '--out', join(folder, `${name}.zip`), ...flags)
  }

  const trial = voirdire(
    'replay',
    ...['pairs', 'judgments'].map((name) => `test/fixtures/cases/seven-pairs/${name}.jsonl`),
  )
  sign(trial, 'trial')
  sign(trial, 'trial-without-documents', '--no-documents')
  sign(voirdire('check', `${SAMPLE}/dossiers/TAVRK.md`), 'check')
  sign(voirdire('ground', `${SAMPLE}/support/conversations.jsonl`, '--judge', 'rules'), 'grounding')
  voirdire('backup', join(folder, 'workspace.voirdire'))
}

if (!existsSync(folder)) keepRelease()
writeFileSync('docs/results.schema.json', `${JSON.stringify(voirdire('schema'), null, 2)}\n`)
rmSync(home, { recursive: true })
