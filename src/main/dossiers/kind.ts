import { z } from 'zod'
import {
  axisStatesSchema,
  type CheckResults,
  checkResultsSchema,
  type DossierRow,
  dossierRowSchema,
  type Finding,
  ruleSettingsSchema,
} from '../../shared/check-results'
import { UserError } from '../../shared/errors'
import type { Material, RunKind } from '../runs/kind'
import { checkDelivered, type DeliveredCheck } from './delivery/disclosure'
import { type Evidence, indexEvidence } from './evidence/evidence'
import { summarise } from './summary'

const checkSpecSchema = ruleSettingsSchema.extend({
  /** `text` and `hash` are the hashes of stored texts. Each name is different. */
  dossiers: z.array(
    z.object({
      name: z.string(),
      text: z.string(),
      evidence: z.object({ name: z.string(), hash: z.string() }).nullable(),
      states: axisStatesSchema,
    }),
  ),
  /** How many of the files that were named could not be read. */
  unread: z.int(),
})
export type CheckSpec = z.infer<typeof checkSpecSchema>

/** What a review of a finding is filed under. */
export const subjectOf = (position: number, { rule, start }: Pick<Finding, 'rule' | 'start'>): string =>
  `${position}:${rule}:${start}`

/** Checks the dossiers of a run by position. Dossiers in a row that share evidence share its index. */
export function checker({ spec, text }: Material<CheckSpec>): (position: number) => DeliveredCheck {
  let last: { hash: string; index: Evidence } | undefined
  function indexOf({ name, hash }: { name: string; hash: string }): Evidence {
    try {
      if (last?.hash !== hash) last = { hash, index: indexEvidence(text(hash), spec.synonyms) }
      return last.index
    } catch (cause) {
      throw cause instanceof UserError ? new UserError(`${name}: ${cause.message}`, { cause }) : cause
    }
  }
  return (position) => {
    const { text: hash, evidence, states } = spec.dossiers[position]!
    return checkDelivered(text(hash), evidence && indexOf(evidence), { states, patterns: spec.patterns })
  }
}

function assessDossiers(material: Material<CheckSpec>): DossierRow[] {
  const check = checker(material)
  const rulings = new Map(material.reviews.map((review) => [review.subject, review]))
  return material.spec.dossiers.map(({ name, evidence }, position) => {
    const { findings: all, disclosed, figures, axes } = check(position)
    const [findings, mistaken]: [DossierRow['findings'], DossierRow['mistaken']] = [[], []]
    for (const finding of all) {
      const ruling = rulings.get(subjectOf(position, finding))
      if (ruling?.decision === 'mistaken') mistaken.push({ ...finding, reason: ruling.reason })
      else findings.push(finding)
    }
    const outcome = findings.length > 0 ? 'rejected' : evidence ? 'not_rejected' : 'inconclusive'
    const flags = { mistaken: mistaken.length > 0, disclosed: disclosed.length > 0, no_evidence: !evidence }
    return {
      position,
      id: name,
      tags: [
        outcome,
        ...new Set(findings.map(({ rule }) => rule)),
        ...Object.entries(flags).flatMap(([tag, applies]) => (applies ? tag : [])),
      ],
      outcome,
      evidence: evidence?.name ?? null,
      figures: { total: figures.length, traced: figures.filter(({ source }) => source).length },
      findings,
      disclosed,
      mistaken,
      axes,
    }
  })
}

/** A check makes no calls: its results follow from its spec and the analyst's reviews. */
export const checkKind: RunKind<CheckSpec, CheckResults, DossierRow> = {
  name: 'check',
  spec: checkSpecSchema,
  results: checkResultsSchema,
  row: dossierRowSchema,
  texts: ({ dossiers }) => dossiers.flatMap(({ text, evidence }) => (evidence ? [text, evidence.hash] : [text])),
  assess(material) {
    const rows = assessDossiers(material)
    return { results: summarise(rows, material.spec.unread), rows }
  },
}
