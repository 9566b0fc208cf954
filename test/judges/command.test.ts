import { copyFileSync, existsSync } from 'node:fs'
import { expect, test } from 'vitest'
import { splitCommand } from '../../src/main/judges/providers/command'
import { setUp } from '../support/engine'
import { setUpTrial, somePairs } from '../support/trial'

const ONE_PAIR = { pairs: somePairs(1), policy: { runs: 1 } }

const LONGER = `
  const { subject } = JSON.parse(require('fs').readFileSync(0, 'utf8'))
  const winner = subject.A.length > subject.B.length ? 'A' : 'B'
  console.log(JSON.stringify({ scores: subject.criteria.map((criterion) => ({ criterion, winner, quote: subject[winner] })) }))`

const program = (source, args = '') => ({
  spec: `command:"${process.execPath}" "${setUp().write('my judge.cjs', source)}" ${args}`,
})

test('a command line is split with no shell', () => {
  expect(splitCommand(String.raw`C:\judge.exe "two words" --x='a "b"' $HOME; * ""`)).toEqual([
    String.raw`C:\judge.exe`,
    'two words',
    '--x=a "b"',
    '$HOME;',
    '*',
    '',
  ])
})

test('a program judges a trial', async () => {
  const trial = await setUpTrial(program(LONGER), ONE_PAIR)
  await trial.work()
  expect(await trial.results()).toMatchObject({ pairs: { consistent: 1 }, scores: { total: 2, discarded: 0 } })
})

test('a program can report a status and tokens, and never sees the signing passphrase', async () => {
  const source = `console.log(JSON.stringify({ status: process.env.VOIRDIRE_PASSPHRASE ?? 'too_long', text: '', inputTokens: 7 }))`
  const trial = await setUpTrial(program(source), { ...ONE_PAIR, env: { VOIRDIRE_PASSPHRASE: 'answered' } })
  expect((await trial.work()).progress.tokens.input).toBe(14)
  expect((await trial.results()).calls.unusable.too_long).toBe(2)
})

test.each([
  ['fails', () => program(`console.error('Bad', process.env.MY_KEY); process.exit(3)`), 'ended with code 3. Bad [key]'],
  ['hangs', () => program('setInterval(() => {}, 1000)'), 'no answer within 0.1 s', 0.1],
  ['is missing', () => ({ spec: 'command:./no-such-judge' }), 'could not be started'],
])('a program that %s leaves the run unfinished, with the cause', async (_name, judge, problem, timeoutSeconds) => {
  const trial = await setUpTrial(judge(), { ...ONE_PAIR, env: { MY_KEY: 'invented-for-tests' } })
  const run = await trial.work({ timeoutSeconds })
  expect(run).toMatchObject({ status: 'unfinished', problem: expect.stringContaining(problem) })
})

test('a workspace from elsewhere runs no command until it is allowed here', async () => {
  const mine = setUp()
  const trace = mine.path('ran')
  const theirs = await setUpTrial(
    program(`require('fs').writeFileSync(process.argv[2], '');${LONGER}`, `"${trace}"`),
    ONE_PAIR,
  )
  await theirs.work({ collectOnly: true })
  theirs.engine.close()
  copyFileSync(theirs.workspace, mine.workspace)

  expect((await mine.call('runs.estimate', { run: theirs.run })).consents).toMatchObject([{ to: 'command' }])
  expect(await mine.cli('resume')).toMatchObject({ code: 2, stderr: expect.stringContaining('run the program') })
  expect(existsSync(trace)).toBe(false)
  expect((await mine.cli('resume', '--allow', '--json')).json.pairs.consistent).toBe(1)
})
