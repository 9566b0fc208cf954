import { z } from 'zod'
import { DECISIONS } from './decisions'
import { OUTCOMES } from './outcome'
import { RUN_KINDS } from './runs'

export const digest = z.string().regex(/^[0-9a-f]{64}$/)

const runIdentity = { id: z.string(), kind: z.enum(RUN_KINDS), created_at: z.iso.datetime() }

/** Where a run came from. A draft report has this much. */
const provenanceSchema = z.object({
  method: z.int(),
  release: z.string(),
  /** Names the code that worded the results and drew the report. */
  build: z.string(),
  run: z.object({
    ...runIdentity,
    name: z.string(),
    judge: z.string().nullable(),
    outcome: z.enum(OUTCOMES),
    spec_sha256: digest,
    /** As the server reported them. */
    models: z.array(z.string()),
  }),
  /**
   * Every other run in the workspace with this judge or this very spec. A null outcome is an unfinished run. Their
   * names are left out: they come from files that may be more confidential than this run's.
   */
  other_runs: z.array(
    z.object({ ...runIdentity, outcome: z.enum(OUTCOMES).nullable(), deleted: z.boolean(), opened: z.boolean() }),
  ),
  /** False where the record holds only hashes of the documents and replies. */
  documents: z.boolean(),
  notes: z.string(),
})
export type Provenance = z.infer<typeof provenanceSchema>

const signOffSchema = z.object({
  decision: z.enum(DECISIONS),
  reason: z.string().regex(/\S/),
  analyst: z.string(),
  signed_at: z.iso.datetime(),
  /** The ids of the records that this one corrects. */
  replaces: z.array(digest),
  /** The newest entry of the workspace's history, which fixes all the entries before it. */
  history: z.object({ position: z.int(), hash: digest }),
})
export type SignOff = z.infer<typeof signOffSchema>

/** The predicate of a record's statement. Later releases must read it, so fields are only ever added, as optional. */
export const manifestSchema = provenanceSchema.extend({ sign_off: signOffSchema })
export type Manifest = z.infer<typeof manifestSchema>
