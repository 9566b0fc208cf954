import { count } from '../../../shared/format'
import type { DocumentSummary, PairSetSummary } from '../../../shared/library'
import { columns } from '../output'

const section = (title: string, rows: string[][]): string[] => (rows.length > 0 ? [`${title}\n${columns(rows)}`] : [])

export const libraryText = (documents: DocumentSummary[], sets: PairSetSummary[]): string =>
  [
    ...section(
      count(documents.length, 'document'),
      documents.map(({ id, name, length, evidenceName }) => [
        id,
        name,
        count(length, 'character'),
        evidenceName ?? 'no evidence',
      ]),
    ),
    ...section(
      count(sets.length, 'set of pairs', 'sets of pairs'),
      sets.map(({ id, name, pairs, controls }) => [id, name, count(pairs, 'pair'), count(controls, 'control')]),
    ),
  ].join('\n\n')
