import { expect, test } from 'vitest'
import { readDocuments } from '../../src/main/import/documents'
import { setUp } from '../support/engine'
import { docx, pdf } from '../support/files'

async function textOf(name, content) {
  const { documents, refused } = await readDocuments([setUp().write(name, content)])
  expect(refused).toEqual([])
  return documents[0].text
}

const ROWS = [
  ['Compound', 'IC50', 'Phase'],
  ['VX-101', '12', '34'],
]
const MARKDOWN = '# Results\n\nIt binds.\n\n| Compound | IC50 | Phase |\n| --- | --- | --- |\n| VX-101 | 12 | 34 |'

test.each(
  Object.entries({
    'a.md': MARKDOWN,
    'a.HTML': `<title>Tab</title><style>p{}</style><h1>Results</h1><p>It <b>binds</b>.<script>x()</script><table>${ROWS.map((cells) => `<tr><td>${cells.join('<td>')}`).join('')}</table>`,
    'a.docx': docx([{ heading: 'Results' }, 'It binds.', ROWS]),
    'a.pdf': pdf([
      ['Results', 72, 720, 18],
      ['It binds.', 72, 690],
      ...ROWS.flatMap((cells, row) => cells.map((cell, column) => [cell, 72 + column * 100, 660 - row * 14])),
    ]),
    'a.json': JSON.stringify({
      title: 'Results',
      content: ['It binds.'].map((text) => ({ text })).concat([[{ Compound: 'VX-101', IC50: 12, Phase: 34 }]]),
    }),
  }),
)('%s gives the same headings and cells', async (name, content) => {
  expect(await textOf(name, content)).toBe(MARKDOWN)
})

test('text is kept exactly, in any encoding', async () => {
  const text = '  Café\r\n\r\n\r\n“12 µM”\t\n'
  expect(await textOf('a.txt', `\ufeff${text}`)).toBe(text)
  expect(await textOf('a.txt', Buffer.from(`\ufeff${text}`, 'utf16le'))).toBe(text)
  expect(await textOf('a.txt', Buffer.from(text.replace('“', '\x93').replace('”', '\x94'), 'latin1'))).toBe(text)
})

test.each([
  ['<p>10<sup>6</sup> cells, 10<sup>-9</sup> M, IC<sub>50</sub>, 1<sup>st</sup>', '10⁶ cells, 10⁻⁹ M, IC50, 1st'],
  ['<ul><li>one<li><a href="https://example.org/2">two</a></ul>', '- one\n- [two](https://example.org/2)'],
  ['<table><tr><td><h1>Layout</h1><td><p>only</table>', '# Layout\n\nonly'],
  [
    '<table><tr><th>Drug<th colspan=2>Dose<tr><td rowspan=2>A|B<td>1<td><p>2<p>mg<tr><td><td>4</table>',
    '| Drug | Dose |  |\n| --- | --- | --- |\n| A\\|B | 1 | 2 mg |\n| A\\|B |  | 4 |',
  ],
])('HTML %s', async (html, text) => {
  expect(await textOf('a.html', html)).toBe(text)
})

test('a PDF keeps exponents raised, and an empty cell in its column', async () => {
  const page = [
    ['About 10', 72, 700],
    ['6', 112, 704, 7],
    ['cells.', 119, 700],
    ...ROWS[0].map((cell, column) => [cell, 72 + column * 100, 660]),
    ['VX-202', 72, 646],
    ['2', 272, 646],
  ]
  expect(await textOf('a.pdf', pdf(page))).toBe(
    'About 10⁶ cells.\n\n| Compound | IC50 | Phase |\n| --- | --- | --- |\n| VX-202 |  | 2 |',
  )
})

test('a folder gives its documents with their evidence, and refuses the unreadable by name', async () => {
  const { write, path } = setUp()
  const files = {
    'a.md': 'A',
    'A.evidence.json': '{"n": 1.50}',
    'deep/b.txt': 'B',
    'deep/b.evidence.csv': 'name,n\nx,2\n',
    'bad.md': 'C',
    'bad.evidence.json': '{',
    'blank.md': ' \n',
    'broken.docx': 'PK',
    'broken.pdf': 'no',
    'locked.pdf': pdf([['Secret', 72, 700]], { locked: true }),
    'old.doc': 'x',
    'scan.pdf': pdf([['Scanned with an office copier', 72, 20]], { scan: true }),
    'picture.png': 'x',
    '.hidden.md': 'x',
    '~$a.docx': 'x',
  }
  for (const [name, content] of Object.entries(files)) write(`in/${name}`, content)
  const { documents, refused } = await readDocuments([path('in'), path('in/a.md'), path('in/A.evidence.json')])
  expect(documents.map(({ name, evidence }) => [name, JSON.parse(evidence.text)])).toEqual([
    ['a.md', { n: 1.5 }],
    ['deep/b.txt', [{ name: 'x', n: 2 }]],
  ])
  expect(refused.map(({ reason }) => reason)).toEqual(
    [
      'bad.evidence.json is not valid JSON',
      'blank.md is empty',
      'broken.docx is damaged',
      'broken.pdf is damaged',
      'locked.pdf is encrypted',
      'old.doc is not a Markdown',
      'scan.pdf is a scan',
    ].map((reason) => expect.stringContaining(reason)),
  )
})

test('a missing path, or a folder with no document, is an error', async () => {
  const { path, folder } = setUp()
  await expect(readDocuments([path('gone.md')])).rejects.toThrow('gone.md does not exist')
  await expect(readDocuments([folder])).rejects.toThrow('no documents')
})
