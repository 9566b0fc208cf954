import type { Evidence } from '../evidence/evidence'
import { FRACTION, type Measure } from '../evidence/measures'
import type { Column, Fact } from '../evidence/model'
import type { Name } from '../evidence/names'
import type { Context } from './context'

/** A value worked out from the evidence. */
export interface Derivation {
  value: number
  measure: Measure
  /** The arithmetic, in words. */
  how: string
  from: Pick<Fact, 'path' | 'axis'>
}

/** A figure that no fact holds, and all that it might be worked out from. */
export interface Question {
  evidence: Evidence
  context: Context
  isPercent: boolean
  /** Its significant digits. The fewer they are, the more easily arithmetic hits it by chance. */
  digits: number
  /** What the wording says was done. */
  cues: Record<'change' | 'multiple' | 'total' | 'mean' | 'median' | 'share' | 'rest', boolean>
  /** The facts that the other figures of the passage trace to. */
  cited: Fact[]
  /** For each threshold in the passage, the values that pass it. */
  passed: Fact[][]
  /** Whether the evidence has a field for just what the figure says it is. */
  hasField: boolean
  /** The columns that it could be about. */
  columns: Column[]
}

export const shareOf = (part: number, whole: number, from: Derivation['from']): Derivation => ({
  value: part / whole,
  measure: FRACTION,
  how: `${part} of ${whole}`,
  from,
})

export const numberIn = (fact: Fact): number => fact.reading!.value
export const isNumeric = (fact: Fact | undefined): fact is Fact =>
  fact?.reading?.kind === 'number' && fact.via !== 'text'

export const namesNear = ({ tiers, near }: Context): Name[] =>
  [...new Set(tiers.slice(0, near).flatMap(({ names, asides }) => [...names, ...asides]))].slice(0, 8)
