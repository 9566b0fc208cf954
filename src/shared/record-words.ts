import type { Decision } from './decisions'
import { count, words } from './format'
import type { HistoryCheck, HistoryRow, SignerInfo, Verification } from './records'
import type { RunKindName } from './runs'

export const DECISION_LABELS: Record<Decision, string> = {
  reject: 'Reject',
  inconclusive: 'Inconclusive',
  no_grounds: 'No grounds to reject',
}

export const KIND_LABELS: Record<RunKindName, string> = {
  trial: 'Trial of a judge',
  check: 'Dossier check',
  grounding: 'Grounding run',
}

/** Each is also the extension of its file. */
export const EXPORT_FORMATS = ['zip', 'pdf', 'html', 'csv', 'jsonl', 'xml'] as const
export type ExportFormat = (typeof EXPORT_FORMATS)[number]

/** Enough of a hash to name it by. */
export const short = (hash: string): string => hash.slice(0, 16)

export function describeVerification({ status, recomputed, steps }: Verification): string {
  if (status === 'tampered') return 'This record is not what was signed, or does not hold together. Do not rely on it.'
  const signer = status === 'intact' ? 'a key that you trust signed it' : 'no key that you trust signed it'
  const results = recomputed ? 'Its results follow from its raw replies.' : 'Nothing was recomputed.'
  const isDrawnAgain = steps.some(({ id, state }) => id === 'report' && state === 'holds')
  const report = isDrawnAgain ? '' : ' Another build drew its report, which was not compared.'
  return `The record is unchanged, ${status === 'intact' ? 'and' : 'but'} ${signer}. ${results}${report}`
}

export const describeTrust = ({ trusted_as }: SignerInfo): string =>
  trusted_as === null ? 'not a trusted key' : `trusted as “${trusted_as}”`

/** `run.created` becomes "run created". */
export const describeEvent = ({ event }: HistoryRow): string => words(event.replaceAll('.', ' '))

/** An entry's name, then its other details. */
export function describeDetail({ detail: { name, ...rest } }: HistoryRow): string {
  const others = Object.entries(rest)
    .filter(([, value]) => value !== null && value !== '')
    .map(([key, value]) => `${words(key)} ${String(value).replace(/^[0-9a-f]{64}$/, short)}`)
  return [name, ...others].filter(Boolean).join(' · ')
}

export function describeHistory({ entries, head, brokenAt }: HistoryCheck): string {
  if (brokenAt !== null) return `The history was altered: its hash chain does not hold at entry ${brokenAt}.`
  if (head === null) return 'Nothing has been done in this workspace yet.'
  return `The hash chain holds over ${count(entries, 'entry', 'entries')}, and ends in ${short(head)}.`
}

/** A report may style itself, and do nothing else. */
export const REPORT_POLICY = "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'"
