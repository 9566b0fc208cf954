import type { ReactNode } from 'react'
import type { Provenance, SignOff } from '../../../shared/manifest'
import type { Outcome } from '../../../shared/outcome'
import type { CsvTable } from '../../export/csv'
import type { Material, Row } from '../../runs/kind'

export interface AnyResults {
  outcome: Outcome
  headline: string
  limit: string
}

/** What only a record with the documents can show. */
export interface Detail<Spec = unknown, KindRow = Row> {
  material: Material<Spec>
  rows: KindRow[]
}

/** All that a report is drawn from. It takes nothing from the clock or the machine, so it can be drawn again. */
export interface Reported<Spec = unknown, Results = AnyResults, KindRow = Row> {
  /** Without a sign-off the report is a draft. */
  about: Provenance & { sign_off?: SignOff }
  results: Results
  detail: Detail<Spec, KindRow> | null
}

export type Facts = Record<string, ReactNode>

/** What one kind of run puts in a report. The frame around it is the same for all. */
export interface ReportParts {
  /** The figures and checks of the first page. */
  summary: ReactNode
  biases: string[]
  notMeasured: string[]
  sections: ReactNode
  method: string[]
  provenance: Facts
  appendix?: ReactNode
}

/** One test case of a JUnit file. A null outcome was not measured. */
export interface Case {
  name: string
  outcome: Outcome | null
  message: string
}

/** How one kind of run appears in records, reports and exports. */
export interface Presentation<Spec = unknown, Results = AnyResults, KindRow = Row> {
  /** The free text that a record without documents keeps: whatever is at these dotted paths, and these words anywhere. */
  kept: { paths: readonly string[]; words: readonly string[] }
  /** The calls that a run with these results must have a reply to, and has not. */
  unanswered(detail: Detail<Spec, KindRow>, results: Results): string[]
  report(reported: Reported<Spec, Results, KindRow>): ReportParts
  table(rows: KindRow[]): CsvTable
  cases(results: Results): Case[]
}
