import type { Block } from '../../../shared/markdown'
import type { Span } from '../../../shared/quotes'
import { type Passage, readPassages } from '../../dossiers/passages'
import { stem } from '../../dossiers/words'
import { overlapping, textAt } from '../../text/spans'
import { isContentWord, isSymbol, stemsIn, WORD } from './words'

export interface Cell extends Span {
  text: string
  /** Its column's heading or, in a table of names and values, its row's name. */
  label: string
}

/** A heading, a sentence, or a row of a table. */
export interface Statement extends Span {
  kind: Passage['kind']
  text: string
  block: Block
  /** The nearest one above it. */
  heading: Statement | undefined
  cells: Cell[]
  words: Set<string>
}

function cellsOf(text: string, { cells, header }: NonNullable<Passage['table']>): Cell[] {
  const titles = header.map((title) => textAt(text, title))
  if (titles.length === 2 && /^\W*(?:value|result|detail|figure)?s?\W*$/i.test(titles[1]!))
    titles[1] = textAt(text, cells[0]!)
  return cells.map((cell, at) => ({ ...cell, text: textAt(text, cell), label: titles[at] ?? '' }))
}

/** Code, and the header of a table, state nothing that a flaw may touch. */
export function findStatements(text: string, blocks: Block[]): Statement[] {
  const statements: Statement[] = []
  let heading: Statement | undefined
  for (const { kind, start, end, table } of readPassages(text, blocks)) {
    const [block] = overlapping(blocks, { start, end })
    if (!block || block.kind === 'code' || table?.row === 0) continue
    const own = text.slice(start, end)
    const cells = table ? cellsOf(text, table) : []
    statements.push({ kind, start, end, text: own, block, heading, cells, words: new Set(stemsIn(own)) })
    if (kind === 'heading') heading = statements.at(-1)
  }
  return statements
}

/** Capitalised in reports without naming anything. */
const FURNITURE = new Set(
  stemsIn(`phase stage grade source evidence table figure section level score type class max total note summary report
  id ids pmid pmids doi na true false yes week day year quarter data analysis`),
)

/** The stems that name things in a document: symbols, and words that are capitalised in the middle of a sentence. */
export function findNames(statements: Statement[]): Set<string> {
  const names = new Set<string>()
  const lowerCase = new Set<string>()
  const openers = new Set<string>()
  for (const { kind, text } of statements) {
    for (const { 0: word, index } of text.matchAll(WORD)) {
      if (!isContentWord(word)) continue
      if (isSymbol(word)) names.add(stem(word))
      else if (!/^\p{Lu}/u.test(word)) lowerCase.add(stem(word))
      else if (kind === 'sentence' && /[\p{Ll},] \**$/u.test(text.slice(Math.max(0, index - 4), index)))
        openers.add(stem(word))
    }
  }
  for (const word of openers) if (!lowerCase.has(word) || word.length > 8) names.add(word)
  return new Set([...names].filter((name) => !FURNITURE.has(name)))
}
