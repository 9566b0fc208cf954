import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { checkDossier } from '../../src/main/dossiers/check-dossier'
import { indexEvidence } from '../../src/main/dossiers/evidence/evidence'
import { fixture } from '../support/paths'
// Invented evidence of many shapes, and statements about it. A figure between ‹ and › must be untraced, and no other.
import DOMAINS from './domains.json'

/** A statement with each untraced figure between ‹ and ›, then the other rules that it breaks. */
function judged(statement, evidence) {
  const text = statement.replace(/[‹›]/g, '')
  const { findings } = checkDossier(text, evidence)
  const marked = findings
    .filter(({ rule }) => rule === 'untraced_figure')
    .reduceRight(
      (result, { start, end }) => `${result.slice(0, start)}‹${result.slice(start, end)}›${result.slice(end)}`,
      text,
    )
  return [marked, ...new Set(findings.map(({ rule }) => rule).filter((rule) => rule !== 'untraced_figure'))]
}

describe.each(Object.entries(DOMAINS))('%s', (_, { evidence, statements }) => {
  const index = indexEvidence(JSON.stringify(evidence))
  test.each(statements)('%s', (statement) => expect(judged(statement, index)[0]).toBe(statement))
})

const [, ...GROUPS] = readFileSync(new URL('statements.txt', import.meta.url), 'utf8').split(/^@ /m)

describe.each(GROUPS)('all four rules, evidence %#', (group) => {
  const [evidence, ...lines] = group.trim().split(/\r?\n/)
  const index = indexEvidence(evidence.endsWith('.json') ? readFileSync(fixture(evidence), 'utf8') : evidence)
  test.each(lines)('%s', (line) => {
    const expected = line.replaceAll('\\n', '\n').split(' §')
    expect(judged(expected[0], index)).toEqual(expected)
  })
})
