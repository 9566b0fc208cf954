import type { Span } from '../../shared/quotes'
import { UNSPACED } from './boundaries'

const TOKEN = new RegExp(String.raw`\d+(?:[.,]\d+)+|[${UNSPACED}]|[[\p{L}\p{N}\p{M}]--[${UNSPACED}]]+`, 'gv')
const ELLIPSIS = / ?\[?(?:\.\.\.|…)\]? ?/

/** The share of a quote's words that may differ from the passage. One always may. */
const DIFFERING_SHARE = 0.3
/** These bound the work on one quote, however long it is and however repetitive the document. */
const MOST_WORDS = 120
const MOST_ANCHORS = 8
const MOST_PLACES = 4

interface Token extends Span {
  word: string
}

function tokenise(text: string, offset: number, most: number): Token[] {
  const tokens: Token[] = []
  TOKEN.lastIndex = 0
  for (let match; tokens.length < most && (match = TOKEN.exec(text));) {
    tokens.push({ word: match[0], start: offset + match.index, end: offset + TOKEN.lastIndex })
  }
  return tokens
}

/** The stretch of `passage` that is fewest word edits from the whole of `quote`. */
function align(quote: Token[], passage: Token[]): Span & { edits: number } {
  let costs = Array.from({ length: passage.length + 1 }, () => 0)
  let starts = costs.map((_, index) => index)
  for (const [row, { word }] of quote.entries()) {
    const nextCosts = [row + 1]
    const nextStarts = [0]
    for (let at = 0; at < passage.length; at++) {
      const replaced = costs[at]! + (passage[at]!.word === word ? 0 : 1)
      const added = costs[at + 1]! + 1
      const dropped = nextCosts[at]! + 1
      const cost = Math.min(replaced, added, dropped)
      nextCosts.push(cost)
      nextStarts.push(cost === replaced ? starts[at]! : cost === added ? starts[at + 1]! : nextStarts[at]!)
    }
    costs = nextCosts
    starts = nextStarts
  }
  const edits = Math.min(...costs)
  const last = Math.max(costs.lastIndexOf(edits), 1) - 1
  return { edits, start: passage[Math.min(starts[last + 1]!, last)]!.start, end: passage[last]!.end }
}

/** The span from the first part of a quote with an ellipsis to its last, if each stands in the text in turn. */
function elidedPassage(text: string, quote: string): Span | null {
  const parts = quote.split(ELLIPSIS).filter(Boolean)
  if (parts.length < 2) return null
  let end = 0
  for (const part of parts) {
    const index = text.indexOf(part, end)
    if (index < 0) return null
    end = index + part.length
  }
  return { start: text.indexOf(parts[0]!), end }
}

/**
 * A quote with k words changed keeps one of any k + 1 pieces whole, so only the places where a piece stands need to be
 * compared. Its longest word is a further anchor, for when the punctuation was changed too.
 */
function anchorsOf(words: Token[], pieces: number): Span[] {
  const cut = (piece: number): number => Math.floor((piece * words.length) / pieces)
  const anchors: Span[] = []
  for (let piece = 0; piece < pieces; piece++)
    anchors.push({ start: words[cut(piece)]!.start, end: words[cut(piece + 1) - 1]!.end })
  return [...anchors, words.reduce((longest, token) => (token.word.length > longest.word.length ? token : longest))]
}

/** The passage that a quote nearly is, or null. Both are normalised. */
export function nearMiss(text: string, quote: string): Span | null {
  const cut = text.indexOf(quote)
  if (cut >= 0) return { start: cut, end: cut + quote.length }
  const elided = elidedPassage(text, quote)
  if (elided) return elided

  const words = tokenise(quote, 0, MOST_WORDS)
  if (words.length < 2) return null
  const allowed = Math.max(1, Math.floor(words.length * DIFFERING_SHARE))
  const length = words.at(-1)!.end
  const slack = 20 + Math.ceil(length / 3)
  let best: (Span & { edits: number }) | null = null
  for (const { start, end } of anchorsOf(words, Math.min(allowed + 1, MOST_ANCHORS))) {
    const piece = quote.slice(start, end)
    let index = text.indexOf(piece)
    for (let place = 0; index >= 0 && place < MOST_PLACES; place++, index = text.indexOf(piece, index + length)) {
      const from = Math.max(0, index - start - slack)
      const around = text.slice(from, index - start + length + slack)
      if (words.filter(({ word }) => !around.includes(word)).length > allowed) continue
      const found = align(words, tokenise(around, from, Infinity))
      if (found.edits <= allowed && found.edits < (best?.edits ?? Infinity)) best = found
    }
    if (best && best.edits <= 1) break
  }
  return best && { start: best.start, end: best.end }
}
