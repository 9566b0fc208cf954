import type { z } from 'zod'
import type { JudgeConfig } from '../../shared/judges'
import type { Outcome } from '../../shared/outcome'
import type { Reply } from '../../shared/replies'
import type { Review, RunKindName } from '../../shared/runs'
import type { Context } from '../context'
import type { JudgeRequest } from '../judges/judge'

/** All that a run's results depend on. It reads from a workspace or from a record, and assessing cannot tell which. */
export interface Material<Spec> {
  /** Policy, prompts and the hashes of the inputs, fixed before the first call. */
  spec: Spec
  text: (hash: string) => string
  reply: (key: string) => Reply | undefined
  reviews: Review[]
}

/** The assessment of one pair, dossier or answer. `tags` are what screens filter on. */
export interface Row {
  position: number
  id: string
  tags: string[]
}

export interface Assessment<Results, KindRow> {
  results: Results
  rows: KindRow[]
}

export interface PlannedCall {
  /** Names the reply. Unique in its run, and the same on every resume. */
  key: string
  /** The key of an earlier call with the same prompt, which warms the provider's cache for this one. */
  repeats?: string
  request: () => JudgeRequest
}

/** The calls that a run consists of. */
export interface Work {
  judge: JudgeConfig
  /** Every call in plan order, answered or not. */
  calls: PlannedCall[]
  /** Told of each reply once it is stored. It returns the rows that the reply completed. */
  onReply?: (key: string) => Row[]
  /**
   * True once the stored replies decide the run, so that the remaining calls need not be made. Leave it out where the run
   * cannot stop early: with it, calls are never made far ahead of a slow one.
   */
  decided?: () => boolean
  /** How many calls, from the start of the plan, are needed whatever the missing replies turn out to be. */
  needed?: () => number
  /** How many calls, from the start of the plan, could count at most. It matters while a failed call holds `decided` up. */
  useful?: () => number
}

export interface PrepareTools {
  context: Context
  signal: AbortSignal
  save: (key: string, reply: Reply) => void
  /** Shows the analyst how far it has got. */
  note: (text: string) => void
}

/** One kind of run. Resuming, batching, signing and verifying work on any kind through this. */
export interface RunKind<
  Spec = unknown,
  Results extends { outcome: Outcome } = { outcome: Outcome },
  KindRow extends Row = Row,
> {
  name: RunKindName
  spec: z.ZodType<Spec>
  results: z.ZodType<Results>
  row: z.ZodType<KindRow>
  /** The hashes of the texts that the spec refers to. */
  texts(spec: Spec): Iterable<string>
  /** Pure: no clock, no workspace, no randomness. It must cope with missing replies. */
  assess(material: Material<Spec>): Assessment<Results, KindRow>
  /** The URLs that `prepare` sends text to. Like the judge's, they need the analyst's consent. */
  servers?(spec: Spec): string[]
  /** Fetches and stores, as replies, whatever `work` needs first. It skips what is already stored. */
  prepare?(material: Material<Spec>, tools: PrepareTools): Promise<void>
  /** Null, or absent, where the run makes no calls. */
  work?(material: Material<Spec>): Work | null
}
