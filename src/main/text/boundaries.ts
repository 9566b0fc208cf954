/** Scripts written without spaces, where any character may begin a word. */
export const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}ー`
const WORD = String.raw`[[\p{L}\p{N}\p{M}]--[${UNSPACED}]]`

const INSIDE_WORD = new RegExp(String.raw`(?<=${WORD}|\p{L}['’\-‐‑\u00ad])${WORD}|(?<=\p{L})['’]\p{L}`, 'vy')

const INSIDE_NUMBER = new RegExp(
  [
    String.raw`(?<=\p{N})(?:[.,^⁻\u2009\u202f]?\p{N}|e[-+]?\d|['’]\d{3})`,
    String.raw`(?<=\p{N}[.,^⁻]|\de[-+]?)\p{N}|(?<=\d['’])\d{3}`,
    // After a sign or a leading decimal point.
    String.raw`(?<=(?:^|[^\p{L}\p{N}%)\]])[-−–.])\d`,
  ].join('|'),
  'uy',
)

function matchesAt(pattern: RegExp, text: string, index: number): boolean {
  pattern.lastIndex = index
  return pattern.test(text)
}

/** Where `part` first stands in `text` without beginning inside a word, or beginning or ending inside a number. */
export function indexOfWhole(text: string, part: string): number {
  for (let start = text.indexOf(part); start >= 0; start = text.indexOf(part, start + 1)) {
    const cutsStart = matchesAt(INSIDE_WORD, text, start) || matchesAt(INSIDE_NUMBER, text, start)
    if (!cutsStart && !matchesAt(INSIDE_NUMBER, text, start + part.length)) return start
  }
  return -1
}
