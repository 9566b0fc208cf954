import { isMoney, SCALES, type Unit, unitNamed, unitsSpelled } from '../../text/units'
import { keyWords } from '../words'

/** What the numbers of a field or a table's column are in. */
export interface Measure {
  /** More than one where the name has lost its letter case. */
  units: Unit[]
  scale: number
  /** A count is never a percentage, and a fraction is one only after multiplying. */
  kind: 'plain' | 'count' | 'fraction'
}

export const PLAIN: Measure = { units: [], scale: 1, kind: 'plain' }
export const COUNT: Measure = { ...PLAIN, kind: 'count' }
export const FRACTION: Measure = { ...PLAIN, kind: 'fraction' }

const NAMES_COUNT = /\b(?:count|num|number|n|rank|year|id)\b/
const NAMES_FRACTION = /\b(?:fraction|frac|proportion)\b/
/** Units that are also common parts of names, and the words that make them units. */
const NEEDS: [unit: RegExp, evidence: RegExp][] = [
  [/^(?:min|s|h|second|day|week|month|year)$/, /duration|time|wait|delay|latency|life|length|elapsed/],
  [/^m$/, /height|length|width|depth|distance|elevation|altitude/],
  [
    /^(?:g|l|w|b|pa|da|pm|pg|mo|pp|ft|mb|tb|mw|gw|mi)$/,
    /weight|mass|dose|volume|power|capacity|size|pressure|height|distance/,
  ],
]

function unitsAtEnd(words: string[]): Unit[] {
  const name = words.join(' ')
  const [last = '', before = '', earlier = ''] = words.toReversed()
  if (/^[cf]$/.test(last) && /temp|high|low|max|min|dew/.test(name)) return unitsSpelled(`°${last}`)
  if (last === 'mps' || (last === 'ms' && /wind|speed|gust/.test(name))) return unitsSpelled('m/s')
  const quotient = words.length > 2 ? unitsSpelled(`${before === 'per' ? earlier : before}/${last}`) : []
  if (before === 'per' || (quotient.length > 0 && before !== 'min' && !isMoney(quotient[0]!))) return quotient
  return NEEDS.some(([unit, evidence]) => unit.test(last) && !evidence.test(name)) ? [] : unitsSpelled(last)
}

/** Reads a name such as `ic50_nm`, `revenueUsdMillions` or "Dose (mg/kg)". */
export function measureOf(name: string): Measure {
  const lower = keyWords(name)
    .join(' ')
    .toLowerCase()
    .replace(/\b([kmb])(usd|eur|gbp)\b/, '$2 $1')
    .replace(/\b(usd|eur|gbp)([kmb])\b/, '$1 $2')
  const words = lower.split(' ')
  const bracketed = /[([]([^()[\]]{1,20})[)\]]\W{0,3}$/.exec(name)?.[1]
  const marks = [
    ...(name.match(/[$€£¥₹%]/g) ?? []),
    ...(lower.match(/\b(?:usd|eur|gbp|jpy|chf|inr|pct|percent)(?=\b|age)/g) ?? []),
  ]
  const marked = marks.slice(0, 1).flatMap(unitsSpelled)
  const scales = words.filter(
    (word) => isMoney(marked[0] ?? null) || /^(?:k|[mb]n|thousands?|[mb]illions?)$/.test(word),
  )
  const scale = scales.map((word) => SCALES.get(word.replace(/s$/, ''))).findLast(Boolean) ?? 1
  const exact = bracketed && scale === 1 ? unitNamed(bracketed.trim()) : null
  const units = exact ? [exact] : marked.length > 0 || scale > 1 ? marked : unitsAtEnd(words)
  return { units, scale, kind: NAMES_FRACTION.test(lower) ? 'fraction' : NAMES_COUNT.test(lower) ? 'count' : 'plain' }
}

/** Whether a word of a name only says how the field is measured: `usd`, `millions`, the `2m` of `temperature_2m`. */
export const isUnitWord = (word: string, { units, scale }: Measure): boolean =>
  /^\d+\p{L}$/u.test(word) ||
  ((units.length > 0 || scale > 1) &&
    (word.toLowerCase() !== 'min' || units.some(({ symbol }) => symbol.endsWith('min'))) &&
    (word.length < 3 || SCALES.has(word.toLowerCase().replace(/s$/, '')) || unitsSpelled(word).length > 0))

/** Reads the value of a field that names a unit, such as "nM" or "USD millions". */
export function measureStated(unit: string): Measure {
  const exact = unitNamed(unit.trim())
  const units = exact ? [exact] : unitsSpelled(/^[CF]$/.test(unit) ? `°${unit}` : unit.trim())
  return units.length > 0 ? { ...PLAIN, units } : { ...measureOf(unit), kind: 'plain' }
}
