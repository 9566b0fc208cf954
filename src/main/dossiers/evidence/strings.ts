import { type Figure, findFigures, plainly } from '../../text/figures'
import { findIdentifiers, type Identifier } from '../../text/identifiers'
import { stemsOf, wordsOf } from '../words'
import type { Fact } from './model'

/** What one string of the evidence holds. */
export interface StringContents {
  identifiers: Identifier[]
  figures: (Figure & Pick<Fact, 'neighbours' | 'phrase'> & { isCount: boolean })[]
  /** True where the string is one figure and little else, as a cell of a CSV file is. */
  isValue: boolean
}

const NOTHING: StringContents = { identifiers: [], figures: [], isValue: false }
const REACH = 60
const BREAK = /[,;.] |\b(?:and|but|while|whereas|versus|vs)\b/

/** Puts a space where a machine's spelling hides a figure: PHASE3, FY2024, or the time in 2026-03-05T14:00. */
const spaced = (text: string): string =>
  text
    .replace(/^(?:early_?)?phase_?\d(?:\W?phase_?\d)?$/i, (phases) => phases.replace(/_?(\d)_?/g, ' $1 ').trim())
    .replace(/^(\d{4})[-_]?([QH]\d)$|^(FY)(\d{4})$/, '$2$3 $1$4')
    .replace(/^(\d{4}), (\p{Lu}\p{Ll}+(?: \d\d?)?)$/u, '$2 $1')
    .replace(/^(\d{4}-\d\d-\d\d)T(\d\d:\d\d)\S*$/, '$1 $2')

/** Each figure's own words. In "rash was seen in 34% and fever in 8% of patients", each takes what it leaves out from the other. */
function phrasesOf(text: string, figures: Figure[]): string[][] {
  const gaps = [...figures, undefined].map((figure, at) => text.slice(figures[at - 1]?.end, figure?.start))
  const after = gaps.slice(1).map((gap) => stemsOf(wordsOf(gap.slice(0, REACH).split(BREAK)[0]!)))
  let subject: string[] = []
  return after.map((own, at) => {
    const before = stemsOf(wordsOf(gaps[at]!.slice(-REACH).split(BREAK).at(-1)!))
    subject = [...before, ...subject.slice(before.length)]
    const isJoined = own.length === 0 && gaps[at + 1]!.startsWith(' and ')
    return [...subject, ...(isJoined ? (after[at + 1] ?? []) : own)]
  })
}

export function readString(original: string): StringContents {
  if (!/[\p{Nd} ]/u.test(original)) return NOTHING
  const text = spaced(plainly(original).trim()).replace(/^\(([$€£]?[\d.,]+%?)\)$/, '-$1')
  const identifiers = findIdentifiers(text)
  const found = findFigures(text, identifiers)
  const rest = found.reduce((length, figure) => length - figure.text.length, text.length)
  const isValue = found.length > 0 && (rest <= 2 || (found.length === 1 && /^phase \w+$/i.test(text)))
  const phrases = isValue || text.includes('respectively') ? [] : phrasesOf(text, found)
  const figures = found.map((figure, at) => {
    const before = text.slice(Math.max(0, figure.start - REACH), figure.start)
    const after = text.slice(figure.end, figure.end + REACH)
    const neighbours = stemsOf([...wordsOf(before).slice(-8), ...wordsOf(after).slice(0, 4)])
    return { ...figure, neighbours, phrase: phrases[at], isCount: /\bn ?= ?$/i.test(before) }
  })
  return { identifiers, figures, isValue }
}
