import { describe, expect, test } from 'vitest'
import { checkDossier } from '../../src/main/dossiers/check-dossier'
import { indexEvidence } from '../../src/main/dossiers/evidence/evidence'
// Invented evidence of many shapes, and statements about it. A figure between ‹ and › must be untraced, and no other.
import DOMAINS from './domains.json'

/** The text with each untraced figure between ‹ and ›. */
function marked(text, evidence) {
  const untraced = checkDossier(text, evidence).findings.filter(({ rule }) => rule === 'untraced_figure')
  return untraced.reduceRight(
    (result, { start, end }) => `${result.slice(0, start)}‹${result.slice(start, end)}›${result.slice(end)}`,
    text,
  )
}

describe.each(Object.entries(DOMAINS))('%s', (_, { evidence, statements }) => {
  const index = indexEvidence(JSON.stringify(evidence))
  test.each(statements)('%s', (statement) => expect(marked(statement.replace(/[‹›]/g, ''), index)).toBe(statement))
})
