import { isRecord } from '../../import/json'
import { EMPTY_WORDS, keyWords, stemsOf } from '../words'
import { isUnitWord, type Measure, measureOf, measureStated, PLAIN } from './measures'
import { type Column, getOrAdd } from './model'
import type { Field } from './tables'

/** A column, as a node in the tree of the evidence's field names. */
export interface Shape extends Column {
  key: string
  children: Map<string, Shape>
  /** The name, where it is one word but for a unit. Such a field may number its records, as "week" does. */
  onlyWord?: string
}

/** Units that the evidence gives in fields of their own, by the lower-case name of the field that they are for. */
export interface StatedUnits {
  own: Map<string, Measure>
  outer?: StatedUnits
}

export const UNIT_FIELD = /^(?:(.+?)[_ ]?)?(?:units?|currency|uom)$/i
/** In the unit of what it sums up: `latency_ms.p95`. */
const STATISTIC = /^(?:p\d+|q[1-3]|mean|avg|average|median|min|max|low(?:er)?|high|upper|sd|std|sum)$/i
const MEASURED_FIELDS = ['value', 'amount', 'result', 'price']

export const unitStatedFor = (key: string, units?: StatedUnits): Measure | undefined =>
  units && (units.own.get(key.toLowerCase()) ?? unitStatedFor(key, units.outer))

const emptyShape = (key: string): Shape => ({
  key,
  words: [],
  telling: [],
  around: [],
  measure: PLAIN,
  facts: [],
  strings: new Map(),
  children: new Map(),
})

/** The columns of one body of evidence, and what they are measured in. */
export class Shapes {
  readonly root = emptyShape('')
  readonly all: Shape[] = []
  readonly #measures = new Map<string, Measure>()
  readonly #spelled = new Map<string, Measure>()

  /** Equal measures are one object, so that facts can be grouped by it. */
  shared(measure: Measure): Measure {
    const { kind, scale, units } = measure
    return getOrAdd(this.#measures, `${kind} ${scale} ${units.map(({ symbol }) => symbol).join()}`, () => measure)
  }

  child(parent: Shape, key: string): Shape {
    return getOrAdd(parent.children, key, () => {
      const [words, stated] = [keyWords(key), measureOf(key)]
      const named = words.filter((word, at) => at === 0 || !isUnitWord(word, stated))
      const stems = stemsOf(words)
      const inherits = stems.every((word) => EMPTY_WORDS.has(word))
      const shape = emptyShape(key)
      shape.onlyWord = named.length === 1 ? named[0] : undefined
      shape.words = inherits ? [...parent.words, ...stems] : stems
      shape.telling = inherits ? parent.telling : stemsOf(named).filter((word) => !EMPTY_WORDS.has(word))
      shape.around = [...new Set([...parent.words, ...parent.around])]
      const takesUnit = inherits || (STATISTIC.test(key) && parent.measure.units.length > 0)
      shape.measure = this.shared(takesUnit && stated.kind === 'plain' ? parent.measure : stated)
      this.all.push(shape)
      return shape
    })
  }

  /** Reads `"unit": "nM"`, `"dose_unit": "mg"` and `"units": {"rain": "mm"}`. */
  unitsAmong(fields: Field[], outer?: StatedUnits): StatedUnits | undefined {
    const own = new Map<string, Measure>()
    for (const { key, value } of fields) {
      const match = UNIT_FIELD.exec(key)
      if (!match) continue
      const names = match[1] ? [match[1], `${match[1]}_value`, `${match[1]}value`] : MEASURED_FIELDS
      for (const [name, unit] of isRecord(value) ? Object.entries(value) : names.map((one) => [one, value] as const)) {
        if (typeof unit === 'string')
          own.set(
            name.toLowerCase(),
            getOrAdd(this.#spelled, unit, () => this.shared(measureStated(unit))),
          )
      }
    }
    return own.size > 0 ? { own, outer } : outer
  }
}
