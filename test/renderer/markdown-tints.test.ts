import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { markdownTints } from '../../src/renderer/components/markdown-tints'

const tintsOf = (text) =>
  markdownTints(text).map(({ start, end, className }) => `${className} ${text.slice(start, end)}`)

test.each([
  ['## Summary\nPlain', ['markup ## ', 'strong Summary']],
  ['A **p_value** here', ['markup **', 'strong p_value', 'markup **']],
  ['_Invented._ `a*b`', ['markup _', 'emphasis Invented.', 'markup _', 'markup `', 'mono a*b', 'markup `']],
  ['| **a** | b |\n---', ['mono | **a** | b |', 'markup ---']],
  ['total_hit_count, 2 ** 3, #1 and _private_name', []],
])('%j', (text, tints) => expect(tintsOf(text)).toEqual(tints))

test('tints lie in order inside the text, so that no character is lost or shown twice', () =>
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom('**', '*', '_', '`', '# ', '|', '---', '\n', 'a', ' ') }), (text) => {
      const edges = [0, ...markdownTints(text).flatMap(({ start, end }) => [start, end]), text.length]
      expect(edges).toEqual(edges.toSorted((a, b) => a - b))
    }),
    { seed: 1, numRuns: 500 },
  ))
