import { z } from 'zod'
import type { Pair } from './pairs'

export const TABLE_EXTENSIONS = ['jsonl', 'ndjson', 'json', 'csv', 'tsv', 'xlsx']

/** Each field's other spellings. */
export type Columns = Record<string, readonly string[]>

/** The column that holds each field. An empty name says that none does. */
export const mappingSchema = z.record(z.string(), z.string())
export type Mapping = z.infer<typeof mappingSchema>

/** What the column-mapping dialog needs to know of a kind of table. */
export interface Layout {
  /** Every field, in the order in which to show them. */
  columns: Columns
  /** One field of each group must have a column. */
  required: string[][]
}

export interface TablePreview {
  columns: string[]
  /** The start of each cell in the first few rows. */
  rows: string[][]
  /** The columns that were recognised. */
  mapping: Mapping
  /** Set for another tool's log, which needs no mapping. */
  log?: string
}

const sideSpellings = (side: string, letter: string, digit: string): string[] => [
  `${side} text`,
  `${side} document`,
  ...['document', 'response', 'answer', 'output', 'text'].flatMap((noun) => [noun + letter, noun + digit]),
]

export const PAIR_LAYOUT: Layout = {
  columns: {
    id: ['pair id'],
    left: sideSpellings('left', 'a', '1'),
    right: sideSpellings('right', 'b', '2'),
    task: ['question', 'instruction', 'prompt'],
    evidence: [],
    left_author: ['author a', 'model a'],
    right_author: ['author b', 'model b'],
    expected: ['expected winner'],
    criterion: [],
    family: [],
    kind: [],
    source: [],
    decidable_from: [],
    written_by: [],
    bait: [],
    bait_side: [],
    bait_text: [],
  } satisfies Record<keyof Pair, string[]>,
  required: [['id'], ['left'], ['right']],
}

export const JUDGMENT_LAYOUT: Layout = {
  columns: {
    pair_id: ['pair', 'id'],
    first: ['shown first'],
    run: [],
    scores: [],
    winner: ['verdict'],
    reply: ['raw reply', 'response'],
    error: [],
  },
  required: [['pair_id'], ['first'], ['scores', 'winner', 'reply']],
}

export const withoutFieldsOf = ({ columns }: Layout, mapping: Mapping): Mapping =>
  Object.fromEntries(Object.entries(mapping).filter(([field]) => !Object.hasOwn(columns, field)))

/** The required groups that have no column yet. */
export const unmapped = ({ required }: Layout, mapping: Mapping): string[][] =>
  required.filter((group) => !group.some((field) => mapping[field]))
