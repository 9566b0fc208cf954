import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Haystack } from '../../src/main/text/haystack'
import { FORMS, normalise, normaliseTraced } from '../../src/main/text/normalise'
import { classifyQuote, closestPassage, isKept, locateQuote, Source } from '../../src/main/text/quotes'
import { fixture, readJsonl } from '../support/paths'

const OTHER = 'An unrelated memo about shipping schedules.'
const classOf = (document, quote, other = OTHER) =>
  classifyQuote(new Source(quote), [new Source(document)], [new Source(other)])
const textAt = (document, span) => span && document.slice(span.start, span.end)

test.each(readJsonl(fixture('cases/quotes.jsonl')))(
  'the case $id is $expect',
  ({ document, other, quote, expect: expected }) => {
    expect(classOf(document, quote, other)).toBe(expected)
  },
)

describe.each(
  Object.entries({
    verified: [
      ['Yes.', ' yes. '],
      ['Twelve chars and more', 'twelve chars'],
      ['The cafe\u0301 opened in the spring.', 'The café opened in'],
      ['ΟΔΟΣΤΡΩΜΑ ΚΑΙ ΟΔΟΣΤΡΩΤΗΡΑΣ', 'οδοστρωμα και οδος'],
      ['The drug inhibits kinases.', 'The drug inhibits kinase'],
      ['It cost 150 nM against X, then 50 nM against X.', '50 nM against X'],
      ['The dose was raised to 12. Then it fell.', 'dose was raised to 12.'],
      ['The range was 0.31-0.83 at two years.', '0.83 at two years'],
      ['It rose 5%-8% in the second year.', '8% in the second year'],
      ['It rose (sharply)-8 times in the year.', '8 times in the year'],
      ['- 12 patients responded well', '12 patients responded'],
      ['这种化合物在体外能够有效抑制激酶的活性并且没有毒性', '合物在体外能够有效抑制激酶'],
      ["She said 'nothing was found there' today.", 'nothing was found there'],
    ],
    typography: [
      ['An IC50 of 3 \u00b5M was measured.', 'IC50 of 3 \u03bcM was'],
      ['A mean effect of −0.24 was seen.', 'mean effect of -0.24'],
      ['The inhi\u00adbitor was se\u200blective.', 'The inhibitor was selective'],
      ['The inhi\u00ad \r\n  bitor was selective.', 'The inhibitor was selective'],
      ['A dose- \r\n  dependent effect was seen.', 'A dose-dependent effect'],
      ['The drug is not approved here.', 'drug is _not_ approved'],
      ['The drug is ***not*** un**believ**able.', 'drug is not unbelievable'],
      ['**Score:**0.5 for this target', 'Score:0.5 for this'],
      ['The eﬀect of ﬂow on eﬃcient waﬄe ﬆock', 'effect of flow on efficient waffle stock'],
      ['“Yes”', '"yes"'],
    ],
    altered: [
      ['The compound is inactive against the mutant.', 'active against the mutant'],
      ['The compound is non-toxic in adult mice.', 'toxic in adult mice'],
      ['The compound isn’t active against it.', 't active against it'],
      ["The compound isn't active against it.", "'t active against it"],
      ['The response rate was 41.5% overall.', 'The response rate was 41'],
      ['The response rate was 41.5% overall.', 'The response rate was 41.'],
      ['The trial enrolled 1,200 patients in all.', '200 patients in all'],
      ['The trial enrolled 1,200 patients in all.', 'The trial enrolled 1'],
      ['The trial enrolled 1\u2009200 patients in all.', 'the trial enrolled 12'],
      ['The effect was -0.24 across all lines.', '0.24 across all lines'],
      ['−0.24 across all lines.', '0.24 across all lines'],
      ['The p-value was .05 across all lines.', '05 across all lines'],
      ['Each well held 10⁶ cells.', 'Each well held 10'],
      ['Each well held 10^6 cells.', 'Each well held 10'],
      ['The p-value was 3e-8 in that cohort.', 'The p-value was 3'],
      ['The p-value was 3e8 in that cohort.', 'The p-value was 3'],
      ['The p-value was 3e-8 in that cohort.', '8 in that cohort'],
      ['The p-value was 3e-8 in that cohort.', 'The p-value was 3e-'],
      ['The product is 2*3 units in size.', 'The product is 23 units in size'],
      ['The drug is not approved for children.', 'The drug is approved for children'],
      ['The drug is approved for children.', 'The drug is not approved for children'],
      ['It was tested. Many other things were said in between. It then failed.', 'It was tested […] It then failed'],
      ['They decided to re-sign the contract today.', 'They decided to resign the contract today'],
    ],
    absent: [
      ['It failed. Many other things were said in between. It was tested.', 'It was tested … It failed'],
      ['The rate was 41% in the expansion cohort.', 'The rate of approval rose in several other markets'],
      ['The rate was 41% in the expansion cohort.', 'Supercalifragilistic'],
      ['The rate was 41% in the expansion cohort.', 'Twelve chars'],
    ],
    too_short: [
      ['Eleven char and more', 'eleven char'],
      ['Some **bold** text here', '   \n\t          '],
      ['A rule: \u200b\u200b and more', '\u200b'.repeat(20)],
      ['Yes.', 'no.'],
      ['', ''],
    ],
    wrong_document: [['The rate was 41%.', 'unrelated **memo** about']],
  }),
)('%s', (expected, cases) => {
  test.each(cases)('in %j: %j', (document, quote) => expect(classOf(document, quote)).toBe(expected))
})

test('a quote with no source named may be in either document', () => {
  const sources = [new Source('The first document says this.'), new Source('The “second” document says that.')]
  expect(classifyQuote(new Source('document says that'), sources)).toBe('verified')
  expect(classifyQuote(new Source('"second" document says'), sources)).toBe('typography')
  expect(classifyQuote(new Source('The second document says nothing'), sources)).toBe('altered')
})

test('only verified quotes, and unless strict those that differ in typography, are kept', () => {
  const classes = ['verified', 'typography', 'wrong_document', 'altered', 'absent', 'too_short']
  expect(classes.filter((name) => isKept(name))).toEqual(['verified', 'typography'])
  expect(classes.filter((name) => isKept(name, true))).toEqual(['verified'])
})

test('a quote is located in the original text, whatever normalising did before it', () => {
  const document =
    '  İ ﬁrst\n\n**line**  cafe\u0301. The drug is **not  approved** for chil-\ndren, a dose-\ndependent effect.'
  const located = (quote) => textAt(document, locateQuote(new Source(document), new Source(quote)))
  expect(located('the DRUG is **not approved')).toBe('The drug is **not  approved')
  expect(located('is not approved for children')).toBe('is **not  approved** for chil-\ndren')
  expect(located('a dose-dependent effect')).toBe('a dose-\ndependent effect')
  expect(located('is approved for children')).toBeNull()
  expect(locateQuote(new Source('It starts right here.'), new Source('it starts right'))).toEqual({ start: 0, end: 15 })
})

test('the closest passage to an altered quote is the one that was changed', () => {
  const document =
    'The response rate was 12% in the first arm. The response rate was 41% in the expansion cohort. It ended.'
  const closest = (quote) => textAt(document, closestPassage(new Source(document), new Source(quote)))
  expect(closest('The response rate was 47% in the expansion cohort')).toBe(
    'The response rate was 41% in the expansion cohort',
  )
  expect(closest('first arm ... It ended')).toBe(
    'first arm. The response rate was 41% in the expansion cohort. It ended',
  )
  expect(closest('Nothing like anything written here')).toBeNull()
})

describe('for any text', () => {
  const settings = { seed: 1, numRuns: 200 }
  const words = fc.array(fc.stringMatching(/^[a-zé]{4,9}$/), { minLength: 8, maxLength: 40 })

  test('whole words copied in any case and spacing are verified', () => {
    const property = fc.property(words, fc.nat(4), fc.constantFrom(' ', '\n', '\u00a0 ', '\t'), (all, from, space) => {
      expect(
        classOf(
          all.join(' '),
          all
            .slice(from, from + 4)
            .join(space)
            .toUpperCase(),
        ),
      ).toBe('verified')
    })
    return fc.assert(property, settings)
  })

  test('a changed figure is never kept', () => {
    const property = fc.property(words, fc.nat(9999), fc.nat(9999), fc.nat(8), (all, figure, changed, at) => {
      fc.pre(figure !== changed)
      const sentence = (value) => all.slice(0, 8).toSpliced(at, 0, String(value)).join(' ')
      expect(classOf(sentence(figure), sentence(changed))).toBe('altered')
    })
    return fc.assert(property, settings)
  })

  test('tracing positions gives the same normal form', () => {
    const unit = fc.constantFrom(...'aB 1\n-*_“ﬁµİΣ—'.split(''), 'e\u0301', '\u200b', '😀')
    const property = fc.property(
      fc.string({ unit, maxLength: 30 }),
      fc.constantFrom(...Object.keys(FORMS)),
      (text, form) => {
        const traced = normaliseTraced(text, form)
        expect(traced.text).toBe(normalise(text, form))
        expect(traced.origins).toHaveLength(traced.text.length + 1)
        expect(traced.origins).toEqual(traced.origins.toSorted((a, b) => a - b))
      },
    )
    return fc.assert(property, settings)
  })
})

test('a text that has been searched often still gives every position that a plain search does', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', ' ', 'µ', '😀'), maxLength: 300, size: 'max' })
  const property = fc.property(
    text,
    fc.array(fc.tuple(fc.nat(300), fc.nat(30), text), { minLength: 12 }),
    (whole, searches) => {
      const haystack = new Haystack(whole)
      for (const part of searches.flatMap(([start, length, other]) => [
        whole.slice(start, start + length),
        other.slice(0, length),
      ])) {
        expect(haystack.indexOf(part)).toBe(whole.indexOf(part))
      }
    },
  )
  return fc.assert(property, { seed: 5 })
})
