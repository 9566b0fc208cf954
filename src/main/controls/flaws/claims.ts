import type { Edit } from '../../../shared/controls'
import type { Span } from '../../../shared/quotes'
import { once } from '../once'
import type { Reading } from '../reading/reading'
import type { Statement } from '../reading/statements'

/** A sentence that can be lifted out, or put in, without breaking the ones around it. */
export interface Claim extends Span {
  statement: Statement
  text: string
  /** The bold words that open its paragraph, such as "Literature:". */
  label: string
}

const LABEL = /^\*\*[^*\n]{1,40}\*\*:? /
const LEANS_ON_LAST =
  /^(?:This|These|That|Those|It|Its|They|Their|He|She|His|Her|Such|Both|Each|Neither|Other|Another|However|But|And|Also|Additionally|Further(?:more)?|Moreover|Therefore|Thus|Hence|Consequently|Accordingly|Conversely|Similarly|Instead|Specifically|Notably|Overall|In (?:addition|contrast)|For (?:example|instance)|The (?:study|authors|paper|trial|same|former|latter|rest|others?))\b/
const POINTS_ELSEWHERE =
  /\b(?:this|these|also|above|below|following|(?:of|on|in|to|by|for|from|with) (?:that|those|such))\b/i

export const standsByItself = ({ text }: { text: string }): boolean =>
  !LEANS_ON_LAST.test(text) && !POINTS_ELSEWHERE.test(text)

export const claimsIn = once(({ text, sentences }: Reading): Claim[] =>
  sentences.flatMap((statement, at) => {
    const next = sentences[at + 1]
    const label = LABEL.exec(text.slice(statement.block.start, statement.block.start + 50))?.[0] ?? ''
    const start = Math.max(statement.start, statement.block.start + label.length)
    const own = text.slice(start, statement.end)
    const isPlain =
      /^(?!\p{Lu}{6,} \p{Lu})\p{Lu}[^*|`[\]>]{30,500}\.$/u.test(own) &&
      own.split('(').length === own.split(')').length &&
      !/:\s*\n/.test(own)
    const isLeanedOn = next?.block === statement.block && !standsByItself(next)
    return isPlain && !isLeanedOn ? { start, end: statement.end, statement, text: own, label } : []
  }),
)

/** Other words in the place of a claim. Where the claim was wrapped, their lines break at about the same places. */
export function inPlaceOf({ start, end, text: old }: Claim, words: string): Edit {
  let text = words.replace(/\s+/g, ' ')
  for (const { 0: lineBreak, index } of old.matchAll(/\r?\n[ \t]*/g)) {
    const space = text.lastIndexOf(' ', index)
    if (space > 0 && /[^\s] \p{L}/u.test(text.slice(space - 1, space + 2)))
      text = text.slice(0, space) + lineBreak + text.slice(space + 1)
  }
  return { start, end, text }
}
