import { z } from 'zod'
import { DECISIONS } from './decisions'
import { action, label, type Page, paging, query } from './define-call'
import type { Manifest } from './manifest'
import { EXPORT_FORMATS } from './record-words'
import { run, type RunSummary } from './runs'

export const MOST_RECORD_BYTES = 500 * 2 ** 20

export interface KeyInfo {
  name: string
  /** The SHA-256 of the public key's DER form. */
  fingerprint: string
}

export interface SignerInfo {
  fingerprint: string
  /** The name and the time are the signer's own word, and null where another tool made the signature. */
  name: string | null
  signed_at: string | null
  /** What the key is called among the trusted keys. Null where it is not trusted. */
  trusted_as: string | null
}

export interface Step {
  id: string
  name: string
  state: 'holds' | 'failed' | 'untrusted' | 'skipped'
  detail: string
}

export interface Verification {
  status: 'intact' | 'untrusted' | 'tampered'
  /** Whether the results were assessed again from the raw replies. */
  recomputed: boolean
  problems: string[]
  steps: Step[]
  /** The SHA-256 of the signed statement. It and `manifest` are null where the signatures do not hold. */
  record: string | null
  manifest: Manifest | null
  signers: SignerInfo[]
}

export interface RecordSummary {
  id: string
  /** The run in this workspace. Null where an opened record could not be recomputed. */
  run: string | null
  /** Opened from a file, rather than signed here. */
  opened: boolean
  manifest: Manifest
  signers: SignerInfo[]
  replacedBy: string | null
}

/** A report, and what stands beside it. Without a record it is a draft. */
export interface ReportView {
  run: RunSummary | null
  record: RecordSummary | null
  notes: string
  /** The other records of the same run. */
  siblings: RecordSummary[]
}

export interface HistoryRow {
  id: string
  at: string
  event: string
  detail: Record<string, string | number | null>
  hash: string
}

export interface HistoryCheck {
  entries: number
  head: string | null
  /** The first entry that does not follow from those before it, or is not what a record signed here saw. */
  brokenAt: number | null
}

const path = z.string().min(1)
/** A record's id, or the start of it. */
const record = z.string().min(1)
/** A run's id or a record's. */
const of = z.string().min(1)
const passphrase = z.string().min(1, 'It cannot be empty.')
const notes = z.string().trim().max(20_000)
const search = z.string().default('')

export const recordCalls = {
  'keys.create': action({ name: label, path, passphrase }).returns<KeyInfo>(),
  'keys.trusted': query({}).returns<KeyInfo[]>(),
  /** A public key file's fingerprint. */
  'keys.describe': query({ path }).returns<KeyInfo>(),
  'keys.trust': action({ path, name: label.optional() }).returns<KeyInfo>(),
  'keys.distrust': action({ fingerprint: z.string() }).returns<void>(),

  'records.list': query({ search, ...paging }).returns<Page<RecordSummary>>(),
  'records.view': query({ of }).returns<ReportView>(),
  /** The report as one HTML page. */
  'records.report': query({ of }).returns<string>(),
  'records.setNotes': action({ run, notes }).returns<void>(),
  'records.sign': action({
    run,
    key: path,
    passphrase,
    decision: z.enum(DECISIONS),
    reason: z.string().trim().min(1, 'A decision needs a reason.').max(2000),
    /** By default, the notes that were saved with the run. */
    notes: notes.optional(),
    documents: z.boolean().default(true),
    /** A record of another run that this one corrects. */
    replaces: record.optional(),
    path,
  }).returns<RecordSummary>(),
  'records.countersign': action({ record, key: path, passphrase, path }).returns<RecordSummary>(),
  /** With `trust`, only those public key files are trusted. It needs no workspace. */
  'records.verify': action({ path, trust: z.array(path).optional() }).returns<Verification>(),
  /** Verifies a record that the workspace keeps. */
  'records.verifyKept': action({ record }).returns<Verification>(),
  /** Takes a record into the workspace, unless it was tampered with. */
  'records.open': action({ path }).returns<RecordSummary>(),
  /** Takes an opened record out again. */
  'records.remove': action({ record }).returns<void>(),
  'records.export': action({ of, format: z.enum(EXPORT_FORMATS).exclude(['pdf']), path }).returns<void>(),
  /** Saves what a host has printed: only a host has a browser to print with. */
  'records.savePdf': action({ pdf: z.instanceof(Uint8Array), path }).returns<void>(),
  /** The JSON Schema of results.json. */
  'records.schema': query({}).returns<object>(),

  'history.list': query({ search, ...paging }).returns<Page<HistoryRow>>(),
  'history.check': query({}).returns<HistoryCheck>(),
}
