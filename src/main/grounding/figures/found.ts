import { restates } from '../../text/agreement'
import { dateParts } from '../../text/dates'
import { isMoney, isPercent } from '../../text/units'
import { type Amount, knownIn, type Stated, statedIn } from './amounts'

/** A customer takes "up to 30 days" and "$1,200" at their word, so only "about" and a change of unit leave much room. */
function sameNumber(stated: Amount, known: Amount): boolean {
  if (known.counts && (isMoney(stated.unit) || isPercent(stated.unit))) return false
  if (stated.bound === 'about' || stated.scale > 1) return restates(stated, known)
  if (stated.unit === known.unit && Math.abs(stated.value - known.value) >= 1) return false
  const isConverted = stated.unit && known.unit && stated.unit.factor !== known.unit.factor
  const step = Math.min(0.99, isConverted ? stated.value * 0.04 : stated.step)
  return restates({ ...stated, bound: 'exact', step }, known)
}

/** A bare number may be an hour ("9 to 5") or a day ("the 20th"). */
function isPartOf(number: Amount, moment: Amount): boolean {
  if (number.unit || number.counts) return false
  if (moment.kind === 'date') return dateParts(moment.value)[2] === number.value
  return number.value <= 24 && (number.value * 60) % 720 === moment.value % 720
}

function isSame(stated: Amount, known: Amount): boolean {
  if (stated.kind === 'number')
    return known.kind === 'number' ? sameNumber(stated, known) : restates(stated, known) || isPartOf(stated, known)
  if (known.kind === 'number') return stated.kind === 'time' && isPartOf(known, stated)
  const lacksYear = known.kind === 'date' && known.value < 10_000
  return restates(stated, known) || (lacksYear && restates(known, stated))
}

/** Telephone, card and order numbers are also found at the end of a longer code, however it is spaced. */
function endsCode(stated: Stated, sources: string[]): boolean {
  if (stated.kind !== 'phone' && !/^\d{4,}$/.test(stated.text)) return false
  const digits = stated.text.replace(/\D/g, '').slice(-9).split('')
  const code = new RegExp(`${digits.join(stated.kind === 'phone' ? '[ ().-]{0,2}' : '')}(?!\\d)`)
  return sources.some((source) => code.test(source))
}

/** The figures of an answer that stand in none of the sources. */
export const unfoundFigures = (answer: string, sources: string[]): Stated[] =>
  statedIn(answer).filter((stated) => {
    const isIn = (source: string): boolean =>
      stated.kind !== 'phone' && knownIn(source).some((known) => isSame(stated, known))
    return !sources.some(isIn) && !endsCode(stated, sources)
  })
