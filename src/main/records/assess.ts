import type { Material, RunKind } from '../runs/kind'
import { PRESENTATIONS } from './kinds'
import type { AnyResults, Detail } from './kinds/presentation'

export interface Assessed {
  results: AnyResults
  detail: Detail
  /** The calls that keep the run from being finished. */
  unanswered: string[]
}

const asJson = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value)) as Value

/** The results come as a record's files would give them back. */
export function assessAfresh(kind: RunKind, material: Material<unknown>): Assessed {
  const assessment = kind.assess(material)
  const results = asJson(assessment.results) as AnyResults
  const detail = { material, rows: assessment.rows.map(asJson) }
  return { results, detail, unanswered: PRESENTATIONS[kind.name].unanswered(detail, results) }
}
