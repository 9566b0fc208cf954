/** A rewrite of text, written as a pattern so that positions can be traced back through it. */
export type Step = readonly [pattern: RegExp, replace: string | ((match: string) => string)]

const LOOK_ALIKES: Record<string, string> = Object.fromEntries(
  Object.entries({
    "'": '‘’‚‛',
    '"': '“”„‟',
    '-': '‐‑‒–—―−',
    ff: 'ﬀ',
    fi: 'ﬁ',
    fl: 'ﬂ',
    ffi: 'ﬃ',
    ffl: 'ﬄ',
    st: 'ﬅﬆ',
    μ: '\u00b5',
  }).flatMap(([plain, fancy]) => fancy.split('').map((character) => [character, plain])),
)

const WHITESPACE: Step = [/[^\S\ufeff]{2,}|[^\S \ufeff]/g, ' ']
// Lower-casing picks a sigma by its place in the word, which a quote's end can change.
const FINAL_SIGMA: Step = [/ς/g, 'σ']

/** Opening and closing marks only: `2*3`, `snake_case` and a bullet keep theirs. */
const EMPHASIS =
  /(?=[*_])(?:(?<![\p{L}\p{N}*_])[*_]{1,3}(?=[^\s*_])|(?<=[^\s*_])[*_]{1,3}(?![\p{L}\p{N}*_])|(?<=\p{L})\*\*(?=\p{L}))/gu

export const LINE_END_HYPHEN = /-(?<=\p{L}-)[ \t]*\r?\n\s*(?=\p{L})/gu

const typography = (lineEndHyphen: string): Step[] => [
  [/\u00ad[ \t]*\r?\n\s*|[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]|\ufe0f/g, ''],
  [new RegExp(`[${Object.keys(LOOK_ALIKES).join('')}]`, 'g'), (character) => LOOK_ALIKES[character]!],
  [EMPHASIS, ''],
  [LINE_END_HYPHEN, lineEndHyphen],
  FINAL_SIGMA,
  WHITESPACE,
]

/** The forms in which texts are compared. A hyphen at a line's end may split a word or belong to it. */
export const FORMS = {
  plain: [FINAL_SIGMA, WHITESPACE],
  joined: typography(''),
  hyphenated: typography('-'),
} satisfies Record<string, Step[]>
export type Form = keyof typeof FORMS

/** NFC, never NFKC, which would turn 10⁶ into 106. */
const foldCase = (text: string): string => text.normalize('NFC').toLowerCase()

export function normalise(text: string, form: Form): string {
  let result = foldCase(text)
  for (const [pattern, replace] of FORMS[form]) result = result.replace(pattern, replace as string)
  return result
}

/** The normalised text, and for each of its positions (and its end) the position in the original. */
export function normaliseTraced(original: string, form: Form): { text: string; origins: number[] } {
  let text = original
  let origins = Array.from({ length: text.length + 1 }, (_, index) => index)
  const steps: Step[] = [[/\P{M}\p{M}+|[\u1100-\u11ff]+|[A-Z]+|\P{ASCII}/gu, foldCase], ...FORMS[form]]
  for (const [pattern, replace] of steps) {
    const traced: number[] = []
    let copied = 0
    const copyTo = (end: number): void => {
      while (copied < end) traced.push(origins[copied++]!)
    }
    text = text.replace(pattern, (match, index: number) => {
      const replacement = typeof replace === 'string' ? replace : replace(match)
      copyTo(index)
      for (let at = 0; at < replacement.length; at++) traced.push(origins[index + Math.min(at, match.length - 1)]!)
      copied = index + match.length
      return replacement
    })
    copyTo(origins.length)
    origins = traced
  }
  return { text, origins }
}
