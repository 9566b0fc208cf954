import { z } from 'zod'
import {
  type BaitKind,
  DEFAULT_COUNT,
  GENERATED_KINDS,
  type GeneratedKind,
  MOST_CONTROLS,
  WRITTEN_KINDS,
  type WrittenKind,
} from './control-kinds'
import { action, label, type Page, paging, query } from './define-call'
import { BASELINE_NAMES, type BaselineName, type Feature, type SetDifficulty } from './difficulty'
import { judgeConfigSchema } from './judges'
import type { PairSetSummary } from './library'
import { FAMILIES, type Family } from './pairs'
import type { DiffPart } from './quotes'

const span = { start: z.int().min(0), end: z.int().min(0) }

/** Puts `text` in the place of a span of the original. */
const editSchema = z.object({ ...span, text: z.string() })
export type Edit = z.infer<typeof editSchema>

const decidableSchema = z.enum(['document', 'evidence'])
export type DecidableFrom = z.infer<typeof decidableSchema>

const flawSchema = z.object({
  kind: z.enum(WRITTEN_KINDS),
  edits: z.array(editSchema).min(1),
  decidable_from: decidableSchema,
  /** Why the copy is wrong. No judge sees it. */
  why: z.string().default(''),
  /** The passage or the record that shows it. */
  proof: z.string().optional(),
})
export type Flaw = z.infer<typeof flawSchema>

/** A model's flaw is `proposed`, and no part of the set, until the analyst keeps it. */
export const STATUSES = ['unreviewed', 'kept', 'dropped', 'proposed'] as const
export type Status = (typeof STATUSES)[number]

export interface DraftSummary {
  id: string
  name: string
  createdAt: string
  /** Those in the set: neither dropped nor merely proposed. */
  controls: number
  /** The number that the set has, or will have when it is next frozen. */
  version: number
  frozen: boolean
}

/** A kind that could not be made from some documents. */
export interface Skipped {
  kind: GeneratedKind
  needs: string
  documents: string[]
}

export interface Draft extends DraftSummary {
  sources: { id: string; name: string; hasEvidence: boolean }[]
  statuses: Record<Status, number>
  /** Of the controls in the set. */
  kinds: { family: Family; kind: string; count: number }[]
  skipped: Skipped[]
  /** What undo and redo would do. */
  undo: string | null
  redo: string | null
}

export interface ControlRow {
  id: string
  family: Family
  kind: WrittenKind | GeneratedKind
  bait: BaitKind | null
  source: string
  status: Status
  /** `generator`, `analyst`, or `model:` and the judge that wrote it. */
  author: string
  /** The change in a few words. */
  change: string
}

export interface ControlDetail extends ControlRow {
  sourceId: string
  decidableFrom: DecidableFrom | null
  why: string
  proof: string | null
  /** Each changed passage, in its sentence. */
  passages: DiffPart[][]
  /** Changed passages that are not listed. */
  morePassages: number
  baitPassage: { text: string; on: 'original' | 'copy' } | null
  /** For editing: its edits are whole sentences. Null for a null or a wreck. */
  flaw: Flaw | null
  /** The mechanical check that a flaw written by hand does not pass. */
  objection: string | null
}

export interface Suggestion {
  flaw: Flaw
  diff: DiffPart[]
}

export interface Gauge extends SetDifficulty {
  /** The baseline with the highest score, and how many pairs it gets right. */
  strongest: { name: BaselineName; feature: Feature; pairs: number }
  /** Controls that are too easy by themselves, whatever their set. */
  easyPairs: number
  /** How many controls and task pairs have a surface gap in each of equal steps from 0 to 1. */
  gaps: { controls: number[]; tasks: number[] }
  gapLimit: number | null
  taskSet: { id: string; name: string } | null
}

export interface Generated {
  made: number
  /** Flaws that were made after their document's best sites had each been used once. */
  reused: number
  skipped: Skipped[]
}

export interface Proposed {
  proposed: number
  refused: { source: string; reason: string }[]
}

const draft = z.string().min(1)
const id = z.string().min(1)

const recipeSchema = z.object({
  count: z.int().min(1).max(MOST_CONTROLS).default(DEFAULT_COUNT),
  seed: z.int().default(0),
  families: z.array(z.enum(FAMILIES)).min(1).default(['flaw', 'bait', 'null']),
  kinds: z.array(z.enum(GENERATED_KINDS)).default([...GENERATED_KINDS]),
})
export type Recipe = z.infer<typeof recipeSchema>

const controlFilterSchema = z.object({
  status: z.enum(STATUSES).optional(),
  kind: z.string().optional(),
  /** Those in the set that this baseline gets right, or that are too easy by themselves. */
  givenAwayBy: z.enum([...BASELINE_NAMES, 'gap']).optional(),
  search: z.string().default(''),
})
export type ControlFilter = z.infer<typeof controlFilterSchema>

export const controlCalls = {
  'controls.drafts': query({ search: z.string().default(''), ...paging }).returns<Page<DraftSummary>>(),
  'controls.draft': query({ draft }).returns<Draft>(),
  'controls.create': action({ name: label, documents: z.array(id).min(1) }).returns<DraftSummary>(),
  'controls.addDocuments': action({ draft, documents: z.array(id).min(1) }).returns<void>(),
  'controls.rename': action({ draft, name: label }).returns<void>(),
  'controls.delete': action({ draft }).returns<void>(),

  'controls.generate': action({ draft, ...recipeSchema.shape }).returns<Generated>(),
  'controls.propose': action({
    draft,
    judge: judgeConfigSchema,
    count: z.int().min(1).max(500),
  }).returns<Proposed>(),
  /** `controls.propose` then returns with what has arrived. */
  'controls.stopProposing': action({ draft }).returns<void>(),

  'controls.rows': query({ draft, ...controlFilterSchema.shape, ...paging }).returns<Page<ControlRow>>(),
  /** The control that follows one in a list. */
  'controls.next': query({ draft, id, ...controlFilterSchema.shape }).returns<string | null>(),
  'controls.control': query({ draft, id }).returns<ControlDetail>(),
  'controls.source': query({ draft, source: id }).returns<{ text: string; evidence: string | null }>(),
  'controls.suggest': query({ draft, source: id, ...span }).returns<Suggestion[]>(),
  'controls.add': action({ draft, source: id, flaw: flawSchema }).returns<ControlRow>(),
  'controls.edit': action({ draft, id, flaw: flawSchema }).returns<ControlRow>(),
  'controls.review': action({ draft, ids: z.array(id), status: z.enum(['kept', 'dropped']) }).returns<void>(),
  'controls.dropAll': action({ draft, ...controlFilterSchema.shape }).returns<void>(),
  'controls.undo': action({ draft }).returns<void>(),
  'controls.redo': action({ draft }).returns<void>(),

  /** Null while the set is empty. */
  'controls.gauge': query({ draft }).returns<Gauge | null>(),
  'controls.compareWith': action({ draft, set: id }).returns<void>(),

  /** The set as it stands, as an unchanging set of pairs. A draft that has changed since gets a new version. */
  'controls.freeze': action({ draft }).returns<PairSetSummary>(),
  /** `inputs` are files and folders that the export must not overwrite. */
  'controls.export': action({
    draft,
    path: z.string().min(1),
    inputs: z.array(z.string()).default([]),
  }).returns<void>(),
}
