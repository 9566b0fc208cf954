import { z } from 'zod'
import {
  axisStatesSchema,
  type CheckResults,
  type DossierRow,
  type EvidenceSource,
  type RuleSettings,
  ruleSettingsSchema,
  type Trace,
} from './check-results'
import { action, label, type Page, query } from './define-call'
import type { Refusal } from './library'
import type { SetBlock } from './markdown'
import { rowFilter, run } from './runs'

const DELIVERY_FORMATS = ['md', 'html'] as const
export type DeliveryFormat = (typeof DELIVERY_FORMATS)[number]

/** A dossier in a list: its findings are counted, and not given. */
export interface DossierSummary extends Pick<DossierRow, 'id' | 'outcome' | 'evidence' | 'figures'> {
  findings: CheckResults['findings']
  setAside: number
}

/** One part of a dossier, set for reading. */
export interface DossierPart {
  blocks: SetBlock[]
  figures: Trace[]
  /** Where each part of the dossier starts, and which of them this is. */
  starts: number[]
  part: number
}

/** The record around one place in the evidence. */
export interface RecordView {
  path: string
  fields: (EvidenceSource & { name: string })[]
  /** How many fields were left out. */
  more: number
}

const path = z.string().min(1)
const dossier = z.string().min(1)
const settings = { name: label.optional(), states: axisStatesSchema.default({}) }

export const dossierCalls = {
  /** Checks documents of the library, and gives the run's id. `evidence` is a file to use in place of their own. */
  'checks.create': action({
    documents: z.array(z.string()).min(1),
    evidence: path.optional(),
    ...settings,
  }).returns<string>(),
  /** Imports files and folders, and checks them. `inputs` are all the files that were read. */
  'checks.ofFiles': action({ paths: z.array(path).min(1), evidence: path.optional(), ...settings }).returns<{
    run: string
    refused: Refusal[]
    inputs: string[]
  }>(),
  /** A new run on the same texts, with the workspace's present rules and any new states for one dossier's axes. */
  'checks.again': action({ run, dossier: dossier.optional(), states: settings.states }).returns<string>(),
  /** Marks the findings that start at one position as mistaken, or has them stand again. */
  'checks.review': action({
    run,
    dossier,
    start: z.int().min(0),
    rule: z.string().optional(),
    decision: z.enum(['mistaken', 'stands']),
    reason: z.string().trim().min(1).max(2000),
  }).returns<void>(),
  /** Writes one dossier's delivered copy to a file, or every dossier's to a folder, and gives the paths. */
  'checks.deliver': action({
    run,
    dossier: dossier.optional(),
    path,
    format: z.enum(DELIVERY_FORMATS).optional(),
    inputs: z.array(path).default([]),
  }).returns<string[]>(),
  'checks.exportFindings': action({ run, path, inputs: z.array(path).default([]) }).returns<void>(),

  'checks.results': query({ run }).returns<CheckResults | null>(),
  'checks.dossiers': query(rowFilter).returns<Page<DossierSummary>>(),
  'checks.rows': query(rowFilter).returns<Page<DossierRow>>(),
  'checks.dossier': query({ run, dossier }).returns<DossierRow>(),
  'checks.traces': query({ run, dossier }).returns<Trace[]>(),
  /** The part that holds the position `at`. */
  'checks.part': query({ run, dossier, at: z.int().min(0).default(0) }).returns<DossierPart>(),
  'checks.record': query({ run, dossier, path }).returns<RecordView>(),

  'checks.rules': query({}).returns<RuleSettings>(),
  'checks.setRules': action(ruleSettingsSchema.shape).returns<void>(),
}
