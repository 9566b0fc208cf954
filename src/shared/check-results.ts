import { z } from 'zod'
import { OUTCOMES } from './outcome'

export const AXIS_STATES = ['measured', 'measured_zero', 'truncated', 'not_fetched', 'failed'] as const
export type AxisState = (typeof AXIS_STATES)[number]

export const AXIS_STATE_LABELS: Record<AxisState, string> = {
  measured: 'Measured',
  measured_zero: 'Measured, none found',
  truncated: 'Truncated, a floor',
  not_fetched: 'Not fetched',
  failed: 'Failed',
}

export const isUnfetched = (state: AxisState): boolean => state === 'failed' || state === 'not_fetched'

export const RULES = ['failed_axis', 'undisclosed_sampling', 'plumbing', 'untraced_figure'] as const
export type Rule = (typeof RULES)[number]

export const RULE_LABELS: Record<Rule, string> = {
  failed_axis: 'Failed axis',
  undisclosed_sampling: 'Undisclosed sampling',
  plumbing: 'Plumbing',
  untraced_figure: 'Untraced figure',
}

const axisSchema = z.object({
  name: z.string(),
  state: z.enum(AXIS_STATES),
  /** Who gave the state. It is `assumed` where the evidence has records and says nothing of how they were fetched. */
  state_from: z.enum(['evidence', 'analyst', 'assumed']),
  query: z.string().nullable(),
  count: z.number().nullable(),
  error: z.string().nullable(),
})
export type Axis = z.infer<typeof axisSchema>

/** An axis's count, worded so that a floor or a failed fetch cannot be read as a total. */
export function axisCount({ state, count }: Axis): string {
  if (count === null || isUnfetched(state)) return 'unknown'
  return state === 'truncated' ? `at least ${count}` : String(count)
}

/** A place in the evidence, and what it holds. */
const sourceSchema = z.object({ path: z.string(), value: z.string() })
export type EvidenceSource = z.infer<typeof sourceSchema>

const span = { start: z.int(), end: z.int(), text: z.string() }

const findingSchema = z.object({
  rule: z.enum(RULES),
  ...span,
  message: z.string(),
  /** For an untraced figure, what the evidence has in its place. */
  expected: sourceSchema.optional(),
})
export type Finding = z.infer<typeof findingSchema>

/** How a figure follows from the evidence: as a field, inside a string, as a number of records, or by arithmetic. */
const TRACE_KINDS = ['field', 'text', 'count', 'derived'] as const

const traceSchema = z.object({
  ...span,
  kind: z.enum(['number', 'date', 'time', 'identifier']),
  /** Null where the figure is untraced. */
  source: sourceSchema.extend({ via: z.enum(TRACE_KINDS), axis: z.string().nullable() }).nullable(),
})
export type Trace = z.infer<typeof traceSchema>

/** A finding that no longer rejects its dossier, and why. */
const setAsideSchema = findingSchema.extend({ reason: z.string() })

const figureCounts = z.object({ total: z.int(), traced: z.int() })
const ruleCounts = z.record(z.enum(RULES), z.int())

export const dossierRowSchema = z.object({
  position: z.int(),
  /** The dossier's name. */
  id: z.string(),
  /** Its outcome, the rules that it breaks, and `mistaken`, `disclosed` or `no_evidence` where they apply. */
  tags: z.array(z.string()),
  outcome: z.enum(OUTCOMES),
  /** The name of the evidence file. */
  evidence: z.string().nullable(),
  figures: figureCounts,
  /** Those that stand. Any one of them rejects the dossier. */
  findings: z.array(findingSchema),
  /** Untraced figures that a delivered copy lists as unsupported. */
  disclosed: z.array(findingSchema),
  mistaken: z.array(setAsideSchema),
  axes: z.array(axisSchema),
})
export type DossierRow = z.infer<typeof dossierRowSchema>

export const checkResultsSchema = z.object({
  outcome: z.enum(OUTCOMES),
  limit: z.string(),
  headline: z.string(),
  caveats: z.array(z.string()),
  dossiers: z.object({ total: z.int(), rejected: z.int(), inconclusive: z.int(), not_rejected: z.int() }),
  figures: figureCounts,
  findings: ruleCounts,
  disclosed: z.int(),
  mistaken: z.int(),
})
export type CheckResults = z.infer<typeof checkResultsSchema>

const phrase = z.string().trim().min(1).max(200)

/** What a workspace adds to the built-in rules. */
export const ruleSettingsSchema = z.object({
  /** Other words for an axis or a field, by its name. */
  synonyms: z.record(phrase, z.array(phrase).max(100)).default({}),
  /** Text that is pipeline residue, in any letter case. `*` stands for any run of characters within a line. */
  patterns: z.array(phrase).max(200).default([]),
})
export type RuleSettings = z.infer<typeof ruleSettingsSchema>

/** States that the analyst gives, by the name of the axis. */
export const axisStatesSchema = z.record(phrase, z.enum(AXIS_STATES))
export type AxisStates = z.infer<typeof axisStatesSchema>
