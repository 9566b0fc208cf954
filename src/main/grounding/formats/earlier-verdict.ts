import type { EarlierVerdict } from '../../../shared/grounding-results'
import { isRecord } from '../../import/json'
import { asText } from '../../import/tables/cells'
import { plainName } from '../../import/tables/columns'
import { isBlank } from '../../import/tables/table'

const ACCUSES = 'made(?:it)?up|hallucinat(?:ed|ion)|invent(?:ed|ion)|fabricat(?:ed|ion)'
const CLEARS = 'grounded|faithful|supported'
const MADE_UP = new RegExp(`^(?:${ACCUSES}|(?:un|not)(?:${CLEARS})|fail(?:ed)?)$`)
const NOT_MADE_UP = new RegExp(`^(?:${CLEARS}|(?:not?|didnot|didnt)(?:${ACCUSES}|makeitup)|ok|factual|pass(?:ed)?)$`)

/** True, false and numbers are `other`: nothing says which way round they are meant. */
export function readVerdict(cell: unknown): EarlierVerdict | undefined {
  if (isBlank(cell)) return undefined
  const label = plainName(asText(cell))
  return MADE_UP.test(label) ? 'made_up' : NOT_MADE_UP.test(label) ? 'not_made_up' : 'other'
}

/** The score of ragas is the share of an answer's claims that it found support for. */
export function verdictFromFaithfulness(cell: unknown): EarlierVerdict | undefined {
  const score = isBlank(cell) ? NaN : Number(asText(cell).replace(',', '.'))
  return Number.isNaN(score) ? undefined : score < 1 ? 'made_up' : 'not_made_up'
}

/** DeepEval passes or fails each metric against the user's own threshold. */
export function verdictFromMetrics(metrics: unknown): EarlierVerdict | undefined {
  const about = [metrics]
    .flat()
    .filter(isRecord)
    .filter(({ name, error }) => /faithful|hallucinat/i.test(String(name)) && isBlank(error))
  if (about.length === 0) return undefined
  return about.some(({ success }) => success === false) ? 'made_up' : 'not_made_up'
}
