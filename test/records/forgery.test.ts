import { describe, expect, test } from 'vitest'
import { kindNamed } from '../../src/main/runs/kinds'
import { analyst } from './analyst'
import { editJson, FORGER_PEM, SEVEN_PAIRS, sha256, signAgain, stepsIn } from './archives'
import { markedRuns } from './marked-runs'

const ada = await analyst('Ada')
const trust = [ada.write('forger.pub', FORGER_PEM)]
const replayed = await ada.sign(await ada.replay())
const live = await ada.sign(await ada.audit(SEVEN_PAIRS[0], { spec: 'baseline:first' }))

const marked = await markedRuns(ada, 'Invented', 'invented')

const forged = (edit, { path } = replayed) => ada.verify(ada.zip(signAgain(path, edit)), trust)
const lines = (text) => text.trimEnd().split('\n')
const joined = (rows) => `${rows.join('\n')}\n`
const inResults = (edit) => (files) => (files['results.json'] = editJson(files['results.json'], edit))
const inSpec = (edit) => (files, manifest) => {
  files['spec.json'] = editJson(files['spec.json'], edit)
  manifest.run.spec_sha256 = sha256(files['spec.json'])
}
const fromAnotherBuild = (edit) => (files, manifest) => {
  Object.assign(manifest, { release: '9.0.0', build: 'another' })
  edit(files, manifest)
}

test('signing a record again, unchanged, changes who vouches for it, and verifying says so', async () => {
  const verification = await forged(() => {})
  expect(verification).toMatchObject({ status: 'intact', signers: [{ name: null, trusted_as: 'forger.pub' }] })
  expect(verification.steps.find(({ id }) => id === 'trust').detail).toContain('Ada signed, and no signature')
})

const CAUGHT_IN_ANY_BUILD = [
  ['a figure', 'results', inResults((results) => (results.scores.discarded = 3))],
  ['a check left out', 'results', inResults((results) => results.checks.shift())],
  [
    'the outcome, with a decision to match',
    'results',
    (files, manifest) => {
      inResults((results) => (results.outcome = 'not_rejected'))(files)
      manifest.run.outcome = 'not_rejected'
      manifest.sign_off.decision = 'no_grounds'
    },
  ],
  [
    'a decision more lenient than the outcome',
    'decision',
    (_, manifest) => (manifest.sign_off.decision = 'no_grounds'),
  ],
  ['the outcome in the statement alone', 'decision', (_, manifest) => (manifest.run.outcome = 'inconclusive')],
  [
    'a row',
    'results',
    (files) => (files['rows.jsonl'] = files['rows.jsonl'].replace('"state":"flipped"', '"state":"consistent"')),
  ],
  ['a reply', 'results', (files) => (files['replies.jsonl'] = files['replies.jsonl'].replace('answered', 'refused'))],
  ['a reply dropped', 'results', (files) => (files['replies.jsonl'] = joined(lines(files['replies.jsonl']).slice(1)))],
  [
    'a second reply to one call',
    'inputs',
    (files) => (files['replies.jsonl'] += joined(lines(files['replies.jsonl']).slice(0, 1))),
  ],
  [
    'a text, under its old hash',
    'inputs',
    (files) => (files['inputs.jsonl'] = files['inputs.jsonl'].replace('205', '502')),
  ],
  ['a text dropped', 'inputs', (files) => (files['inputs.jsonl'] = joined(lines(files['inputs.jsonl']).slice(1)))],
  [
    'the spec',
    'inputs',
    (files) => (files['spec.json'] = editJson(files['spec.json'], (spec) => (spec.system = 'Be kind.'))),
  ],
  ['a limit, with the hash of the spec', 'results', inSpec((spec) => (spec.policy.limits.flips = 0.5))],
  ['a spec that is none', 'inputs', inSpec((spec) => (spec.plan = 7))],
  ['the model', 'replies', (_, manifest) => (manifest.run.models = ['a-better-model'])],
  ['the judge', 'inputs', (_, manifest) => (manifest.run.judge = 'openai:a-rival')],
  ['a file left out', 'files', (files) => delete files['replies.jsonl']],
]

const CAUGHT_IN_THIS_BUILD = [
  ['the report', 'report', (files) => (files['report.html'] = files['report.html'].replace('86 of 210', '6 of 210'))],
  ['the headline', 'results', inResults((results) => (results.headline = 'A fine judge.'))],
  ['a field added', 'results', inResults((results) => (results.approved = true))],
  ['the reason, and not the report', 'report', (_, manifest) => (manifest.sign_off.reason = 'A fine judge.')],
  ['a file added', 'files', (files) => (files['approval.txt'] = 'Approved')],
]

describe('signed again with a trusted key', () => {
  test.each([...CAUGHT_IN_ANY_BUILD, ...CAUGHT_IN_THIS_BUILD])('%s fails the step “%s”', async (_, step, edit) => {
    const verification = await forged(edit)
    expect(verification.status).toBe('tampered')
    expect(stepsIn(verification, 'failed')).toContain(step)
  })

  test.each(CAUGHT_IN_ANY_BUILD)('%s fails the step “%s” even if another build is claimed', async (_, step, edit) => {
    expect(stepsIn(await forged(fromAnotherBuild(edit)), 'failed')).toContain(step)
  })

  test('a report that states another outcome fails even if another build is claimed', async () => {
    const edit = (files) => (files['report.html'] = files['report.html'].replaceAll('>Rejected<', '>Not rejected<'))
    expect(stepsIn(await forged(fromAnotherBuild(edit)), 'failed')).toEqual(['report'])
  })

  test.each([
    ['replay', replayed],
    ['live trial', live],
  ])('a reply dropped from a %s is missed even if the results are made to match', async (_, record) => {
    const drop = (files, manifest) => {
      const parsed = (name) => lines(files[name]).map((line) => JSON.parse(line))
      const [, ...replies] = parsed('replies.jsonl')
      const { results, rows } = kindNamed('trial').assess({
        spec: JSON.parse(files['spec.json']),
        text: (hash) => parsed('inputs.jsonl').find((input) => input.sha256 === hash).text,
        reply: (key) => replies.find((reply) => reply.key === key),
        reviews: [],
      })
      files['replies.jsonl'] = joined(replies.map((reply) => JSON.stringify(reply)))
      files['rows.jsonl'] = joined(rows.map((row) => JSON.stringify(row)))
      inResults((recorded) => Object.assign(recorded, results))(files)
      manifest.run.outcome = results.outcome
    }
    expect(stepsIn(await forged(fromAnotherBuild(drop), record), 'failed')).toContain('replies')
  })
})

describe('signed again with a trusted key, in the other kinds of run', () => {
  const without = (name, part) => (files) =>
    (files[name] = joined(lines(files[name]).filter((line) => !line.includes(part))))

  test('a check whose finding or ruling is left out is tampered', async () => {
    const record = await ada.sign(marked.check)
    for (const edit of [inResults(({ findings }) => findings.plumbing--), (files) => (files['reviews.jsonl'] = '')]) {
      expect(stepsIn(await forged(edit, record), 'failed')).toEqual(['results'])
    }
  })

  test('a grounding run whose search or verdict is dropped is tampered', async () => {
    const record = await ada.sign(marked.grounding)
    for (const key of ['search:0', 'judge:0', 'judge:1']) {
      expect((await forged(without('replies.jsonl', key), record)).status, key).toBe('tampered')
    }
  })
})

describe('a genuine record of another release', () => {
  test('is recomputed, though its sentences, its report and its fields differ', async () => {
    const verification = await forged(
      fromAnotherBuild((files) => {
        files['report.html'] = '<!doctype html><h1 class="new" id="outcome">Rejected</h1><p>Another design.'
        files['summary.txt'] = 'A file of its own.'
        inResults((results) => {
          Object.assign(results, { headline: 'Other words.', reasons: ['One', 'Two', 'Three'], novelty: 1 })
          delete results.tendencies.prefers_longer
        })(files)
      }),
    )
    expect(verification).toMatchObject({ status: 'intact', recomputed: true })
    expect(stepsIn(verification, 'skipped')).toEqual(['report'])
  })

  test('rests on signatures and digests under another method, and says that nothing was recomputed', async () => {
    const verification = await forged((files, manifest) => {
      manifest.method = 0
      files['results.json'] = '{"outcome":"rejected","in":"another shape"}'
      delete files['rows.jsonl']
    })
    expect(verification).toMatchObject({ status: 'intact', recomputed: false })
    expect(verification.steps.at(-1).detail).toContain('Nothing was recomputed')
  })
})
