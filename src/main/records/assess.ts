import type { RunKind } from '../runs/kind'
import { type Contents, materialOf } from './contents'
import { PRESENTATIONS } from './kinds'
import type { AnyResults, Detail } from './kinds/presentation'

export interface Assessed {
  results: AnyResults
  detail: Detail
  /** The calls that keep the run from being finished. */
  unanswered: string[]
}

const asJson = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value)) as Value

/** Assesses a run afresh, and gives the results as a record's files would give them back. */
export function assessContents(kind: RunKind, contents: Contents): Assessed {
  const material = materialOf(contents)
  const assessment = kind.assess(material)
  const results = asJson(assessment.results) as AnyResults
  const detail = { material, rows: assessment.rows.map(asJson) }
  return { results, detail, unanswered: PRESENTATIONS[kind.name].unanswered(detail, results) }
}
