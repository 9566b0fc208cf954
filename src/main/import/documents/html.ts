import { compile, type DomNode, type FormatCallback } from 'html-to-text'
import { Parser } from 'htmlparser2'
import { UserError } from '../../../shared/errors'
import { LIMITS, tooDeep } from '../limits'
import { markdownTable } from './markdown-table'
import { superscript } from './superscript'

type Walk = Parameters<FormatCallback>[1]
type Builder = Parameters<FormatCallback>[2]

const WIDEST_SPAN = 100
const MOST_CELLS = 1_000_000
const BLOCK = { leadingLineBreaks: 2, trailingLineBreaks: 2 }

const attribute = (element: DomNode, name: string): string =>
  (element.attribs as Record<string, string | undefined>)[name] ?? ''

/** An element's text, which is not written out. */
function textOf(element: DomNode, walk: Walk, builder: Builder): string {
  let captured = ''
  builder.openBlock({ leadingLineBreaks: 0 })
  walk(element.children, builder)
  builder.closeBlock({
    trailingLineBreaks: 0,
    blockTransform(text) {
      captured = text
      return ''
    },
  })
  return captured
}

function addBlock(builder: Builder, text: string): void {
  builder.openBlock(BLOCK)
  builder.closeBlock({ ...BLOCK, blockTransform: () => text })
}

const ROW = /^tr$/
const CELL = /^t[dh]$/

/** The elements of these names under an element, in order, without looking inside those of `fence`. */
const under = (element: DomNode, names: RegExp, fence?: RegExp): DomNode[] =>
  (element.children ?? []).flatMap((child) => {
    const inner = fence?.test(child.name ?? '') ? [] : under(child, names, fence)
    return names.test(child.name ?? '') ? [child, ...inner] : inner
  })

/** Where a cell leaves a tag open, the parser puts the cells and rows that follow inside it. */
function withoutStrays(element: DomNode): DomNode {
  if (element.children)
    element.children = element.children
      .filter(({ name = '' }) => !ROW.test(name) && !CELL.test(name))
      .map(withoutStrays)
  return element
}

/** A cell that spans rows is repeated in each, since it names them all. One that spans columns stands in the first. */
function gridOf(rows: DomNode[][], text: (cell: DomNode) => string): string[][] {
  const grid = rows.map((): string[] => [])
  for (const [top, cells] of rows.entries()) {
    let left = 0
    for (const cell of cells) {
      while (grid[top]![left] !== undefined) left++
      const [height = 1, width = 1] = ['rowspan', 'colspan'].map((name) =>
        Math.min(Math.max(parseInt(attribute(cell, name)) || 1, 1), WIDEST_SPAN),
      )
      if ((left + width) * rows.length > MOST_CELLS) throw new RangeError('A table has over a million cells.')
      const content = text(cell)
      for (const row of grid.slice(top, top + height))
        for (let column = 0; column < width; column++) row[left + column] = column === 0 ? content : ''
    }
  }
  return grid
}

const table: FormatCallback = (element, walk, builder) => {
  const rows = under(element, ROW).map((row) => under(row, CELL, ROW))
  const isLayout = rows.every((cells) => cells.length < 2) || under(element, /^(table|h[12])$/).length > 0
  if (isLayout) return addBlock(builder, textOf(element, walk, builder))
  for (const caption of under(element, /^caption$/)) addBlock(builder, textOf(caption, walk, builder))
  addBlock(builder, markdownTable(gridOf(rows, (cell) => textOf(withoutStrays(cell), walk, builder))))
}

const heading: FormatCallback = (element, walk, builder) => {
  const text = textOf(element, walk, builder).replace(/\s+/g, ' ').trim()
  if (text) addBlock(builder, `${'#'.repeat(Number(element.name![1]))} ${text}`)
}

const link: FormatCallback = (element, walk, builder) => {
  const address = attribute(element, 'href')
  const isKept =
    /^https?:\/\/\S+$/.test(address) && element.children.some(({ data }) => data?.trim() && data !== address)
  if (isKept) builder.addInline('[')
  walk(element.children, builder)
  if (isKept) builder.addInline(`](${address})`)
}

const raised: FormatCallback = (element, walk, builder) => {
  builder.pushWordTransform(superscript)
  walk(element.children, builder)
  builder.popWordTransform()
}

const formatAs = (format: string, selectors: string) => selectors.split(' ').map((selector) => ({ selector, format }))

const convert = compile({
  wordwrap: false,
  limits: { maxInputLength: Infinity },
  formatters: { markdownTable: table, markdownHeading: heading, link, raised },
  selectors: [
    ...formatAs('markdownHeading', 'h1 h2 h3 h4 h5 h6'),
    ...formatAs('markdownTable', 'table'),
    ...formatAs('link', 'a'),
    ...formatAs('raised', 'sup'),
    ...formatAs('block', 'td th dt dd figure figcaption details summary address'),
    ...formatAs('skip', 'img svg title template noscript [hidden]'),
    { selector: 'ul', options: { itemPrefix: '- ' } },
    { selector: 'hr', options: { length: 3 } },
  ],
})

/** Building the tree takes time that grows with the square of its depth, so depth is refused first. */
function checkNesting(html: string, name: string): void {
  let depth = 0
  const onopentagname = (): void => {
    if (++depth > LIMITS.nesting) throw tooDeep(name)
  }
  new Parser({ onopentagname, onclosetag: () => depth-- }).end(html)
}

/** Headings, lists, tables and links are written as Markdown. */
export function htmlToMarkdown(html: string, name: string): string {
  checkNesting(html, name)
  try {
    return convert(html)
      .replace(/\n{3,}/g, '\n\n')
      .trim()
  } catch (error) {
    if (error instanceof RangeError) throw new UserError(`${name} is too intricate to read: ${error.message}`)
    throw error
  }
}
