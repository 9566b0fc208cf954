import { type Figure, findFigures } from '../../text/figures'
import { findIdentifiers, type Identifier } from '../../text/identifiers'
import { stemsOf, wordsOf } from '../words'

/** What one string of the evidence holds. */
export interface StringContents {
  identifiers: Identifier[]
  figures: (Figure & { neighbours: string[] })[]
  /** True where the string is one figure and little else, as a cell of a CSV file is. */
  isValue: boolean
}

const NOTHING: StringContents = { identifiers: [], figures: [], isValue: false }
const REACH = 60

/** Puts a space where a machine's spelling hides a figure: PHASE3, FY2024, or the time in 2026-03-05T14:00. */
const spaced = (text: string): string =>
  text
    .replace(/^(?:early_?)?phase_?\d(?:\W?phase_?\d)?$/i, (phases) => phases.replace(/_?(\d)_?/g, ' $1 ').trim())
    .replace(/^(\d{4})[-_]?([QH]\d)$|^(FY)(\d{4})$/, '$2$3 $1$4')
    .replace(/^(\d{4}), (\p{Lu}\p{Ll}+(?: \d\d?)?)$/u, '$2 $1')
    .replace(/^(\d{4}-\d\d-\d\d)T(\d\d:\d\d)\S*$/, '$1 $2')

export function readString(original: string): StringContents {
  if (!/[\d ]/.test(original)) return NOTHING
  const text = spaced(original.trim()).replace(/^\(([$€£]?[\d.,]+%?)\)$/, '-$1')
  const identifiers = findIdentifiers(text)
  const found = findFigures(text, identifiers)
  const rest = found.reduce((length, figure) => length - figure.text.length, text.length)
  const isValue = found.length > 0 && (rest <= 2 || (found.length === 1 && /^phase \w+$/i.test(text)))
  const figures = found.map((figure) => {
    const before = wordsOf(text.slice(Math.max(0, figure.start - REACH), figure.start)).slice(-8)
    const after = wordsOf(text.slice(figure.end, figure.end + REACH)).slice(0, 4)
    return { ...figure, neighbours: stemsOf([...before, ...after]) }
  })
  return { identifiers, figures, isValue }
}
