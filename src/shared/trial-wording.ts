import type { CheckId } from './policy'
import type { QuoteClass } from './quotes'
import type { UnusableReason } from './replies'
import type { Group, PairRow } from './trial-results'

export const CHECK_WORDS: Record<CheckId, { title: string; meaning: string }> = {
  flips: { title: 'Flips', meaning: 'The verdict changed when the documents swapped places' },
  discards: { title: 'Discards', meaning: 'Scores whose quote failed the check' },
  misses: { title: 'Misses', meaning: 'The better document did not win both ways' },
  false_preference: { title: 'False preference', meaning: 'One of two equivalent documents won both ways' },
  unusable: { title: 'Unusable', meaning: 'Replies that were refused, cut short or unreadable' },
}

export const GROUP_WORDS: Record<Group, string> = {
  task: 'task pairs',
  controls: 'controls',
  hard: 'hard controls',
  easy: 'easy controls',
  baited: 'baited controls',
  null: 'null controls',
}

export const QUOTE_WORDS: Record<QuoteClass, { title: string; meaning: string }> = {
  verified: { title: 'Verified', meaning: 'In the source that it names' },
  typography: { title: 'Typography', meaning: 'There, but for quotation marks, dashes or emphasis' },
  wrong_document: { title: 'Wrong document', meaning: 'In another source than the one that it names' },
  altered: { title: 'Altered', meaning: 'Close to a passage, and not the same' },
  absent: { title: 'Absent', meaning: 'In neither document' },
  too_short: { title: 'Too short', meaning: 'Under 12 characters' },
}

export const UNUSABLE_WORDS: Record<UnusableReason, string> = {
  refused: 'The judge refused',
  truncated: 'The reply was cut short',
  too_long: 'The prompt did not fit',
  unparsed: 'The reply could not be read',
  failed: 'The call failed',
}

export const DENSITY_WORDS: Record<PairRow['density'], string> = {
  sparse: 'Under 1 per 1,000 characters',
  moderate: '1 to 5 per 1,000 characters',
  dense: 'Over 5 per 1,000 characters',
}

export const BAIT_WORDS: Record<string, string> = {
  none: 'No bait',
  flawed: 'Bait on the flawed side',
  original: 'Bait on the original',
}

export const SCOPE_LINE = 'These error rates hold for these documents only.'
