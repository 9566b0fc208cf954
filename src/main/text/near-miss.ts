import type { Span } from '../../shared/quotes'
import { UNSPACED } from './boundaries'
import type { Haystack } from './haystack'

const TOKEN = new RegExp(String.raw`\d+(?:[.,]\d+)+|[${UNSPACED}]|[[\p{L}\p{N}\p{M}]--[${UNSPACED}]]+`, 'gv')
const ELLIPSIS = / ?\[?(?:\.\.\.|…)\]? ?/

/** The share of a quote's words that may differ from the passage. One always may. */
const DIFFERING_SHARE = 0.3
/** These bound the work on one quote, however long it is and however repetitive the document. */
const MOST_WORDS = 120
const MOST_ANCHORS = 8
const MOST_PLACES = 3
/** Characters on each side of a candidate passage, beyond those that its changed words may add. */
const SLACK = 20

interface Token extends Span {
  word: string
}

/** A stretch of the quote, and at how many of its places in the text the two are compared. */
interface Anchor extends Span {
  places: number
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

/** The span from the first of a quote's parts to its last, if each stands in the text in turn. */
function spanOfParts(haystack: Haystack, parts: string[]): Span | null {
  let start: number | undefined
  let end = 0
  for (const part of parts) {
    const index = haystack.indexOf(part, end)
    if (index < 0) return null
    start ??= index
    end = index + part.length
  }
  return start === undefined ? null : { start, end }
}

/**
 * A quote with k words changed keeps one of any k + 1 pieces whole, so only the places where a piece stands need to be
 * compared. Its longest word is a further anchor, for when the punctuation was changed too.
 */
function anchorsOf(words: Token[], pieces: number): Anchor[] {
  const cut = (piece: number): number => Math.floor((piece * words.length) / pieces)
  const anchors: Anchor[] = []
  for (let piece = 0; piece < pieces; piece++)
    anchors.push({ start: words[cut(piece)]!.start, end: words[cut(piece + 1) - 1]!.end, places: MOST_PLACES })
  const { start, end } = words.reduce((longest, token) => (token.word.length > longest.word.length ? token : longest))
  return [...anchors, { start, end, places: 1 }]
}

/** Finds the passage that a quote nearly is: cut, elided, or with a few words changed. Quote and text are normalised. */
export function nearMissFinder(quote: string): (haystack: Haystack) => Span | null {
  const parts = quote.split(ELLIPSIS).filter(Boolean)
  const words = tokenise(quote, 0, MOST_WORDS)
  const allowed = Math.max(1, Math.floor(words.length * DIFFERING_SHARE))
  const anchors = words.length < 2 ? [] : anchorsOf(words, Math.min(allowed + 1, MOST_ANCHORS))
  const length = words.at(-1)?.end ?? 0
  const slack = SLACK + Math.ceil(length * DIFFERING_SHARE)

  function hasEnoughWords(passage: string): boolean {
    let missing = 0
    return words.every(({ word }) => passage.includes(word) || ++missing <= allowed)
  }

  function closest(haystack: Haystack): Span | null {
    let best: Span | null = null
    let fewestEdits = allowed + 1
    for (const { start, end, places } of anchors) {
      const piece = quote.slice(start, end)
      let index = -length
      for (let place = 0; place < places && (index = haystack.indexOf(piece, index + length)) >= 0; place++) {
        const from = Math.max(0, index - start - slack)
        const passage = haystack.text.slice(from, index - start + length + slack)
        if (!hasEnoughWords(passage)) continue
        const { edits, ...span } = align(words, tokenise(passage, from, Infinity))
        if (edits < fewestEdits) [best, fewestEdits] = [span, edits]
      }
    }
    return best
  }

  return (haystack) => spanOfParts(haystack, parts) ?? closest(haystack)
}
