import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { fenced } from '../../src/main/text/fence'
import { masker } from '../../src/main/text/mask'
import { fencedText } from '../support/judge-server'

test.each([
  [
    ['Acme'],
    "ACME, acme's acme.com AcmeBot myAcme acme_corp Acme2",
    "[NAME1], [NAME1]'s [NAME1].com [NAME1]Bot my[NAME1] [NAME1]_corp [NAME1]2",
  ],
  [['Meta'], 'Meta saw metastasis, METASTASIS and a gameta', '[NAME1] saw metastasis, METASTASIS and a gameta'],
  [
    ['GPT-4', 'GPT-4 Turbo'],
    'gpt 4\nturbo, GPT‑4o, GPT4, GPT-45, GPT-4 Turbos, GPT-4 Turbofan',
    '[NAME2], [NAME1]o, [NAME1], GPT-45, [NAME2]s, [NAME1] Turbofan',
  ],
  [['C++ (beta)', 'a.b'], 'C++ (beta) and a.b, not axb', '[NAME1] and [NAME2], not axb'],
  [['Zoë'], 'By Zoe\u0308 and ZOË.', 'By [NAME1] and [NAME1].'],
  [['通义'], '这是通义写的', '这是[NAME1]写的'],
  [['name', 'Acme'], 'Acme has a name', '[NAME2] has a [NAME1]'],
  [[], 'Acme', 'Acme'],
])('masking %j in %j', (names, text, masked) => expect(masker(names)(text)).toBe(masked))

test('no text can close its fence or pose as another', () => {
  const lookAlike = fc
    .tuple(fc.nat(14), fc.constantFrom('END A', 'BEGIN B', 'END B'))
    .map(([n, name]) => `${'='.repeat(n)} ${name} ${'='.repeat(n)}`)
  const text = fc.array(fc.oneof(lookAlike, fc.string())).map((lines) => lines.join('\n'))
  const property = fc.property(text, text, (a, b) => {
    const prompt = fenced([
      ['A', a],
      ['B', b],
    ])
    const [mark] = prompt.match(/^=+/)
    expect(prompt.split('\n').filter((line) => line.includes(mark))).toHaveLength(4)
    expect(fencedText(prompt, 'A')).toBe(a)
    expect(prompt.endsWith(`${mark} BEGIN B ${mark}\n${b}\n${mark} END B ${mark}`)).toBe(true)
  })
  return fc.assert(property, { seed: 2 })
})
