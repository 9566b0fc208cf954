import { capitalise, words } from '../../shared/format'
import { NO_EVIDENCE_REASONS, VERDICTS } from '../../shared/grounding-results'
import { navigate, useRoute } from '../state/route'

export const COMMON_FILTERS = [...VERDICTS, ...NO_EVIDENCE_REASONS]

export const splitTags = (filter: string): string[] => filter.split(',').filter(Boolean)

const LABELS: Record<string, string> = { 'resolved:true': 'Resolved', 'resolved:false': 'Not resolved' }

export const tagLabel = (tag: string): string => LABELS[tag] ?? capitalise(words(tag).replace(':', ': '))

/** Opens the answers that have all of these tags. Going back returns to the number that was clicked. */
export const showAnswers = (...tags: string[]): void =>
  navigate('grounding', { run: useRoute.getState().params.run, tab: 'answers', tags: tags.join(',') })
