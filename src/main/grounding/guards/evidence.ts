import type { NoEvidenceReason } from '../../../shared/grounding-results'
import type { Fragment } from '../../../shared/search'

/** What one search came back with. */
export interface SearchResult {
  fragments?: Fragment[]
  error?: string
}

declare const checked: unique symbol

/** Fragments, none of them blank, from a search that worked. Only `evidenceFrom` makes one. */
export interface Evidence {
  found: true
  fragments: Fragment[]
  [checked]: true
}

export interface NoEvidence {
  found: false
  reason: NoEvidenceReason
}

const VISIBLE = /[^\s\p{Cf}\p{Cc}]/u

export const hasText = (text: string): boolean => VISIBLE.test(text)

/** Asking about invention and ruling on it both take an `Evidence`, so neither can happen without this check. */
export function evidenceFrom({ fragments, error }: SearchResult): Evidence | NoEvidence {
  if (error !== undefined) return { found: false, reason: 'search_failed' }
  if (!fragments) return { found: false, reason: 'not_logged' }
  const kept = fragments.filter(({ text }) => hasText(text))
  if (kept.length === 0) return { found: false, reason: 'empty_search' }
  return { found: true, fragments: kept } as Evidence
}
