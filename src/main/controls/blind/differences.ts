import type { BlindPair } from '../../../shared/blind'
import type { Span } from '../../../shared/quotes'
import { textAt } from '../../text/spans'
import { wordDiff } from '../../text/word-diff'
import { wholeSentences } from '../edits'

const MOST_DIFFERENCES = 40
/** Changes this close together read as one. */
const NEAR = 40
const SHORTEST_LOOKUP = 3

/** The whole words that a span touches, with the digits and stops of a figure. */
function wholeWords(text: string, { start, end }: Span): Span {
  const before = /[\p{L}\d.,-]*$/u.exec(text.slice(Math.max(0, start - NEAR), start))![0]
  const after = /^(?:[.,-]?[\p{L}\d])*/u.exec(text.slice(end, end + NEAR))![0]
  return { start: start - before.length, end: end + after.length }
}

function passage(text: string, span: Span): Span & { quote: string } {
  const words = wholeWords(text, span)
  return { ...words, quote: textAt(text, wholeSentences(text, words)).trim() }
}

/** Marking both sides alike tells the analyst where to look, and nothing about which is right. */
export async function differences({
  A,
  B,
  evidence,
}: Pick<BlindPair, 'A' | 'B' | 'evidence'>): Promise<BlindPair['differences']> {
  const found: { A: Span; B: Span }[] = []
  const at = { A: 0, B: 0 }
  for (const { change, text } of await wordDiff(A, B)) {
    const from = { ...at }
    if (change !== 'added') at.A += text.length
    if (change !== 'removed') at.B += text.length
    if (change === 'same' || !text.trim()) continue
    const last = found.at(-1)
    if (last && from.A - last.A.end <= NEAR) [last.A.end, last.B.end] = [at.A, at.B]
    else found.push({ A: { start: from.A, end: at.A }, B: { start: from.B, end: at.B } })
  }
  const changed = found.reduce((length, spans) => length + spans.A.end - spans.A.start, 0)
  if (found.length > MOST_DIFFERENCES || changed > A.length * 0.8) return []
  return found.map((spans) => {
    const sides = { A: passage(A, spans.A), B: passage(B, spans.B) }
    const lookUp = (words: string): Span[] => {
      const start = words.length < SHORTEST_LOOKUP ? -1 : (evidence?.indexOf(words) ?? -1)
      return start < 0 ? [] : [{ start, end: start + words.length }]
    }
    return { ...sides, evidence: [...lookUp(textAt(A, sides.A)), ...lookUp(textAt(B, sides.B))] }
  })
}
