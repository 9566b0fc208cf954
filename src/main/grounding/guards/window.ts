import { LONGEST_WINDOW_DAYS } from '../../../shared/grounding-results'

const DAY_MS = 86_400_000

/**
 * Why a conversation cannot be held against the base, or null where it can. A null `baseTime` means that the fragments
 * date from the conversation itself.
 */
export function outsideWindow(
  time: string | null,
  baseTime: string | null,
  days: number,
): 'undated' | 'too_far' | null {
  if (baseTime === null) return null
  if (time === null) return 'undated'
  const distance = Math.abs(Date.parse(time) - Date.parse(baseTime))
  return distance <= Math.min(days, LONGEST_WINDOW_DAYS) * DAY_MS ? null : 'too_far'
}
