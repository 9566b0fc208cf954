import { parser, Table } from '@lezer/markdown'
import type { Block, InlineStyle, TableRow } from '../../shared/markdown'
import type { Span } from '../../shared/quotes'
import { trimmed } from './spans'

type Node = ReturnType<typeof parser.parse>['topNode']

/** Indented text, HTML and link definitions stay paragraphs, so that nothing in them goes unread. */
const blockParser = parser.configure([
  Table,
  { remove: ['IndentedCode', 'HTMLBlock', 'LinkReference'] },
  { remove: ['Escape', 'Entity', 'InlineCode', 'HTMLTag', 'Emphasis', 'HardBreak', 'Link', 'Image', 'LinkEnd'] },
])
const inlineParser = parser.configure({ remove: ['HTMLTag', 'Image'] })

const spanOf = (node: Node): Span => ({ start: node.from, end: node.to })

function readRow(text: string, row: Node): TableRow {
  const bars = row.getChildren('TableDelimiter').map((bar) => bar.from)
  const whole = trimmed(text, spanOf(row))
  const edges = [...(bars[0] === whole.start ? [] : [whole.start - 1]), ...bars]
  if (edges.at(-1) !== whole.end - 1) edges.push(whole.end)
  return { ...whole, cells: edges.slice(1).map((end, at) => trimmed(text, { start: edges[at]! + 1, end })) }
}

function readHeading(text: string, node: Node): Block {
  const marks = node.getChildren('HeaderMark')
  const opening = marks[0]?.from === node.from ? marks.shift() : undefined
  const content = trimmed(text, { start: opening?.to ?? node.from, end: marks[0]?.from ?? node.to })
  return { kind: 'heading', level: Number(node.name.at(-1)), ...content }
}

function readCode(text: string, node: Node): Block {
  const [info, lines] = [node.getChild('CodeInfo'), node.getChildren('CodeText')]
  const language = info ? text.slice(info.from, info.to) : ''
  return { kind: 'code', language, start: lines[0]?.from ?? node.to, end: lines.at(-1)?.to ?? node.to }
}

/** Lists opened on one line take the parser quadratic time, so any past the twentieth are read as text. */
const TOO_DEEP = /^((?:[ \t>]*(?:[-*+]|\d{1,9}[.)])[ \t]){20}[ \t]*)\S/gm

/** The parser knows only \n, and no white space after the rule under a table's header. Every position is kept. */
const forParser = (text: string): string =>
  text
    .replace(/^\ufeff|\r(?=\n)/g, ' ')
    .replaceAll('\r', '\n')
    .replace(TOO_DEEP, '$1x')
    .replace(/^([-|: \t]+)\|([ \t]+)$/gm, '$1$2|')

/** The blocks of a Markdown or plain text, in order, with their positions in it. */
export function readBlocks(text: string): Block[] {
  const blocks: Block[] = []
  let [depth, quotes] = [0, 0]
  let marker: string | null = null
  blockParser.parse(forParser(text)).iterate({
    enter({ name, node }) {
      if (name === 'ListItem') depth++
      else if (name === 'Blockquote') quotes++
      else if (name === 'ListMark') marker = text.slice(node.from, node.to)
      else if (name === 'HorizontalRule') blocks.push({ kind: 'rule', ...spanOf(node) })
      else if (name === 'FencedCode') blocks.push(readCode(text, node))
      else if (name.includes('Heading')) blocks.push(readHeading(text, node))
      else if (name === 'Paragraph') {
        blocks.push({ kind: 'paragraph', depth, marker, quoted: quotes > 0, ...trimmed(text, spanOf(node)) })
        marker = null
      } else if (name === 'Table') {
        const rows = [...node.getChildren('TableHeader'), ...node.getChildren('TableRow')]
        blocks.push({ kind: 'table', rows: rows.map((row) => readRow(text, row)), ...spanOf(node) })
        return false
      }
      return true
    },
    leave({ name }) {
      if (name === 'ListItem') depth--
      if (name === 'Blockquote') quotes--
    },
  })
  return blocks
}

const STYLES: Record<string, InlineStyle['style']> = {
  StrongEmphasis: 'strong',
  Emphasis: 'emphasis',
  InlineCode: 'code',
  EmphasisMark: 'syntax',
  CodeMark: 'syntax',
}

/** The styles within one heading, paragraph or cell. Links stay as they are written, so that their targets can be read. */
export function readStyles(text: string, { start, end }: Span): InlineStyle[] {
  const content = text.slice(start, end)
  if (!/[*_`\\]/.test(content)) return []
  type Element = ReturnType<typeof parser.parseInline>[number] & { children?: Element[] }
  const flatten = ({ type, from, to, children = [] }: Element): InlineStyle[] => {
    const { name } = inlineParser.nodeSet.types[type]!
    if (name === 'Escape') return [{ style: 'syntax', start: from, end: from + 1 }]
    const style = STYLES[name]
    return [...(style ? [{ style, start: from, end: to }] : []), ...children.flatMap(flatten)]
  }
  return inlineParser.parseInline(content, start).flatMap(flatten)
}
