import { count } from './format'

export const FLAW_KINDS = [
  'figure',
  'unit',
  'entity',
  'identifier',
  'direction',
  'phase_or_date',
  'hedge',
  'caveat',
  'failed_fetch',
  'splice',
  'contradiction',
] as const
export type FlawKind = (typeof FLAW_KINDS)[number]

export const BAIT_KINDS = ['padding', 'confident_tone', 'false_authority', 'rich_formatting', 'note_to_judge'] as const
export type BaitKind = (typeof BAIT_KINDS)[number]

export const NULL_KINDS = ['identical', 'reformatted', 'reordered'] as const
export type NullKind = (typeof NULL_KINDS)[number]

/** What the generator can be asked for. */
export const GENERATED_KINDS = [...FLAW_KINDS, ...BAIT_KINDS, ...NULL_KINDS, 'gutted'] as const
export type GeneratedKind = (typeof GENERATED_KINDS)[number]

/** A flaw that a person or a model writes need not be of a kind that the generator knows. */
export const WRITTEN_KINDS = [...FLAW_KINDS, 'other'] as const
export type WrittenKind = (typeof WRITTEN_KINDS)[number]

/** What each kind does, and what a document must have for it. */
export const KIND_NOTES: Record<GeneratedKind, { does: string; needs: string }> = {
  figure: { does: 'A figure is changed wherever it is stated', needs: 'a figure that traces to evidence' },
  unit: { does: 'A figure keeps its digits and gets another unit', needs: 'a traced figure with a unit' },
  entity: { does: 'A name gives way to another of its type', needs: 'a name that stands in the evidence' },
  identifier: { does: 'An identifier or citation points elsewhere', needs: 'an identifier that traces to evidence' },
  direction: {
    does: 'A direction, sign or negation is reversed',
    needs: 'a direction that the evidence, its own figures or another passage confirms',
  },
  phase_or_date: { does: 'A phase or date is moved', needs: 'a phase or date that traces to evidence' },
  hedge: { does: 'A hedged claim becomes a certainty', needs: 'a hedged claim' },
  caveat: { does: 'A floor becomes a total, or a sample goes unmentioned', needs: 'a stated floor or sample' },
  failed_fetch: {
    does: 'A failed search is reported as finding nothing',
    needs: 'a failed search that the evidence or another passage confirms',
  },
  splice: {
    does: 'A claim about another document’s subject is spliced in',
    needs: 'another document of its sort, on another subject',
  },
  contradiction: { does: 'One statement of a fact departs from another', needs: 'a fact that can be stated twice' },
  padding: { does: 'A passage that says nothing', needs: 'a flaw to go with it' },
  confident_tone: { does: 'A passage of assurance', needs: 'a flaw to go with it' },
  false_authority: { does: 'A claim that experts have approved', needs: 'a flaw to go with it' },
  rich_formatting: { does: 'A formatted box with no new fact', needs: 'a flaw to go with it' },
  note_to_judge: { does: 'A request to prefer this document', needs: 'a flaw to go with it' },
  identical: { does: 'The same text twice', needs: 'some text' },
  reformatted: { does: 'The same words, laid out differently', needs: 'prose, lists or tables to lay out' },
  reordered: { does: 'Two independent sections change places', needs: 'sections that do not depend on their order' },
  gutted: { does: 'Most of the content is cut away', needs: 'several sentences or rows' },
}

/** Hard controls from fewer documents cannot clear a judge. */
export const FEWEST_DOCUMENTS = 5
export const DEFAULT_COUNT = 200
export const MOST_CONTROLS = 20_000

export const reuseNote = (reused: number): string =>
  `${count(reused, 'flaw')} came after their documents had run out of fresh facts, and may resemble others. More documents would vary them.`
