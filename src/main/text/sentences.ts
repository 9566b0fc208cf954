import type { Span } from '../../shared/quotes'
import { allMatches, trimmed } from './spans'

const ABBREVIATION = String.raw`\b(?:e\.g|i\.e|vs|cf|al|approx|ca|[Ff]igs?|No|Dr|Mr|Mrs|Ms|Prof|St|Inc|Corp|Ltd|Co|U\.S|Jan|Feb|Aug|Sept?|Oct|Nov|Dec)|(?:^|\n)[ \t]{0,8}\d{1,3}|\b[A-Z][a-z]{1,20} [A-Z]`

/** A full stop before something that is not a lower-case word, a blank line, or a line that starts a new item. */
const BREAK = new RegExp(
  [
    String.raw`(?:\.(?<!(?:${ABBREVIATION})\.)|[!?])["'”’)\]*_]{0,4}(?=\s{1,80}(?![\s]|\p{Ll}+\b(?![-\d])))`,
    '[。！？]',
    String.raw`\n(?=[ \t]{0,40}(?:\r?\n|[-*+•>#|]|\d{1,3}[.)] |\p{Lu}[^\n:.]{0,40}:))`,
  ].join('|'),
  'gu',
)

/** The sentences of a text, or of a part of it, without the white space around them. */
export function findSentences(text: string, { start, end }: Span = { start: 0, end: text.length }): Span[] {
  const cuts = allMatches(text.slice(start, end), BREAK).map((match) => start + match.index + match[0].length)
  return [...cuts, end]
    .map((cut, at) => trimmed(text, { start: cuts[at - 1] ?? start, end: cut }))
    .filter((span) => span.end > span.start)
}
