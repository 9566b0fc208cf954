import { capitalise, words } from '../../shared/format'
import type { CheckId } from '../../shared/policy'
import type { Group } from '../../shared/trial-results'
import { BAIT_WORDS, GROUP_WORDS } from '../../shared/trial-wording'
import { showRows } from '../runs/tags'

export const showPairs = (...tags: string[]): void => showRows('pairs', tags)

const CHECK_TAGS: Record<CheckId, string> = {
  flips: 'Flipped',
  discards: 'With a discarded quote',
  misses: 'Missed',
  false_preference: 'With a false preference',
  unusable: 'With an unusable reply',
}

const TAGS: Record<string, string> = {
  ...CHECK_TAGS,
  'verdict:slot_a': 'Slot A won',
  'verdict:slot_b': 'Slot B won',
  'verdict:tie': 'With a tie',
  caught: 'Right both ways',
  kept_in_both: 'A quote is in both',
  touches_edit: 'A quote touches the edit',
  longer_won: 'The longer one won',
}

export const COMMON_FILTERS = ['flips', 'consistent', 'undecided', 'discards', 'misses', 'unusable', 'task', 'controls']

export function tagLabel(tag: string): string {
  const [, prefix, name = ''] = /^(\w+):(.*)/.exec(tag) ?? []
  const prefixed = prefix === 'bait' ? BAIT_WORDS[name] : prefix && `${prefix}: ${words(name)}`
  return capitalise(TAGS[tag] ?? prefixed ?? GROUP_WORDS[tag as Group] ?? words(tag))
}
