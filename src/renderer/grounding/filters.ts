import { capitalise, words } from '../../shared/format'
import { NO_EVIDENCE_REASONS, VERDICTS } from '../../shared/grounding-results'
import { showRows } from '../runs/tags'

export const COMMON_FILTERS = [...VERDICTS, ...NO_EVIDENCE_REASONS]

const LABELS: Record<string, string> = { 'resolved:true': 'Resolved', 'resolved:false': 'Not resolved' }

export const tagLabel = (tag: string): string => LABELS[tag] ?? capitalise(words(tag).replace(':', ': '))

export const showAnswers = (...tags: string[]): void => showRows('answers', tags)
