import { z } from 'zod'
import { FLAW_KINDS, KIND_NOTES, WRITTEN_KINDS } from '../../shared/control-kinds'
import type { Edit, Flaw } from '../../shared/controls'
import type { Reply } from '../../shared/replies'
import { UNUSABLE_WORDS } from '../../shared/trial-wording'
import type { JudgeRequest } from '../judges/judge'
import { FENCE_RULE, fenced } from '../text/fence'
import { soleVerdict } from '../text/reply-json'
import { overlapping, overlaps } from '../text/spans'
import { fault, giveaway } from './checks'
import type { Source } from './control'
import { narrowed } from './edits'
import { everyMention } from './flaws/mentions'
import type { Reading } from './reading/reading'

const LONGEST_PASSAGE = 600
const passage = z.string().max(LONGEST_PASSAGE)

const proposalSchema = z.object({
  kind: z.enum(WRITTEN_KINDS),
  changes: z
    .array(z.object({ passage, replacement: passage }))
    .min(1)
    .max(12),
  decidable_from: z.enum(['document', 'evidence']),
  why: passage,
})

const SYSTEM = [
  'You help to test a reviewer of documents. Plant exactly one factual error in the document: one that reads as naturally ' +
    'as the rest, and that a careful reader could show to be wrong from the rest of the document or from the evidence.',
  'Each `passage` is copied exactly from the document, and is long enough to occur there once. Its `replacement` has the ' +
    'same form and about the same length. Leave headings, markup and web addresses alone. Change every mention of the ' +
    'fact, unless the error is a contradiction. Change a figure only if the evidence, where there is any, gives it. ' +
    '`why` says in one sentence what shows the error.',
  `The kinds:\n${FLAW_KINDS.map((kind) => `- ${kind}: ${KIND_NOTES[kind].does}`).join('\n')}`,
  FENCE_RULE,
  'Reply with one JSON object: {"kind", "changes": [{"passage", "replacement"}], "decidable_from": "document" or "evidence", "why"}.',
].join('\n\n')

const THIRDS = ['first', 'middle', 'last']

/** The `index`th request. Each leans to another kind and another part of the document, so that replies differ. */
export function requestFor({ text, evidence }: Source, index: number): JudgeRequest {
  const texts: [string, string][] = [['DOCUMENT', text]]
  if (evidence !== undefined) texts.push(['EVIDENCE', evidence])
  const leaning = `If it fits, make it of the kind ${FLAW_KINDS[index % FLAW_KINDS.length]}, in the ${THIRDS[index % 3]} third.`
  const { $schema: _, ...schema } = z.toJSONSchema(proposalSchema)
  return { system: SYSTEM, prompt: `${fenced(texts)}\n\n${leaning}`, schema }
}

/** The rules that the generator keeps by the way that it works. */
function unfairness({ kind, edits }: Flaw, reading: Reading): string | null {
  if (kind === 'contradiction' || reading.source.evidence === undefined) return null
  const changed = edits.flatMap((edit) =>
    overlapping(reading.figures, edit).filter(({ text }) => !edit.text.includes(text)),
  )
  if (changed.some(({ field }) => !field)) return 'It changes a figure that does not trace to the evidence.'
  const isLeft = changed
    .flatMap((figure) => everyMention(reading, figure))
    .some((mention) => !edits.some((edit) => overlaps(edit, mention)))
  return isLeft ? 'It leaves another mention of the figure as it was.' : null
}

/** The flaw in a model's reply, or the reason for refusing it. */
export function readProposal(reply: Reply, reading: Reading): Flaw | string {
  if (reply.status === 'failed') return reply.text
  if (reply.status !== 'answered') return `${UNUSABLE_WORDS[reply.status]}.`
  const { data } = proposalSchema.safeParse(soleVerdict(reply.text, (object) => 'changes' in object))
  if (!data) return `${UNUSABLE_WORDS.unparsed}.`
  const { changes, ...described } = data
  const { text, source } = reading
  const edits: Edit[] = []
  for (const { passage: old, replacement } of changes) {
    const start = text.indexOf(old)
    if (start < 0) return 'Its passage is not in the document.'
    if (text.includes(old, start + 1)) return 'Its passage is in the document more than once.'
    const edit = narrowed(text, { start, end: start + old.length, text: replacement })
    if (edit) edits.push(edit)
  }
  const flaw = { ...described, edits }
  return fault(flaw, source) ?? giveaway(flaw, source) ?? unfairness(flaw, reading) ?? flaw
}
