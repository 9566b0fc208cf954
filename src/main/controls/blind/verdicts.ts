import type { BlindPair } from '../../../shared/blind'
import { UserError } from '../../../shared/errors'
import { mapTexts, otherSide, type Pair, PAIR_TEXTS, type Side, type StoredPair } from '../../../shared/pairs'
import { QUOTE_WORDS } from '../../../shared/trial-wording'
import { loadPairs } from '../../library/pair-sets'
import { sha256 } from '../../store/ids'
import { getText } from '../../store/texts'
import type { Workspace } from '../../store/workspace'
import { classifyQuote, isKept, Source } from '../../text/quotes'
import { differences } from './differences'

export interface Verdict {
  /** Later verdicts have higher numbers. */
  turn: number
  winner: Side | 'tie'
  quote: string
}

export interface Ballot {
  key: string
  pair: StoredPair
  verdict: Verdict | undefined
}

export const keyOf = (pair: StoredPair): string => sha256(PAIR_TEXTS.map((field) => pair[field]).join())

/** The key is a hash, so neither the order of the pairs nor their slots follow from anything that the analyst sees. */
const sideInSlotA = (key: string): Side => (key.at(-1)! < '8' ? 'left' : 'right')

export function ballotsOf(workspace: Workspace, set: string): Ballot[] {
  const verdicts = workspace.all<Verdict & { pair: string }>('SELECT rowid AS turn, * FROM blind_verdicts')
  const verdictOn = new Map(verdicts.map((verdict) => [verdict.pair, verdict]))
  return [...new Map(loadPairs(workspace, set).map((pair) => [keyOf(pair), pair]))]
    .map(([key, pair]) => ({ key, pair, verdict: verdictOn.get(key) }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
}

const withTexts = (workspace: Workspace, pair: StoredPair): Pair => mapTexts(pair, (hash) => getText(workspace, hash))

export async function nextPair(workspace: Workspace, set: string): Promise<BlindPair | null> {
  const ballot = ballotsOf(workspace, set).find(({ verdict }) => !verdict)
  if (!ballot) return null
  const pair = withTexts(workspace, ballot.pair)
  const first = sideInSlotA(ballot.key)
  const shown = { A: pair[first], B: pair[otherSide(first)], task: pair.task ?? null, evidence: pair.evidence ?? null }
  return { key: ballot.key, ...shown, differences: await differences(shown) }
}

/** The analyst is held to the judge's rule: a preference stands only with a quote that is really there. */
export function answer(
  workspace: Workspace,
  { set, key, winner, quote }: { set: string; key: string; winner: 'A' | 'B' | 'tie'; quote: string },
): void {
  const ballot = ballotsOf(workspace, set).find((each) => each.key === key)
  if (!ballot) throw new UserError('That pair is not in this set.')
  if (winner !== 'tie' || quote) {
    if (!quote.trim()) throw new UserError('Quote the words that decide it.')
    const { left, right, evidence = '' } = withTexts(workspace, ballot.pair)
    const found = classifyQuote(
      new Source(quote),
      [left, right, evidence].map((text) => new Source(text)),
    )
    if (!isKept(found)) throw new UserError(`That quote would be discarded. ${QUOTE_WORDS[found].meaning}.`)
  }
  const side = winner === 'tie' ? winner : winner === 'A' ? sideInSlotA(key) : otherSide(sideInSlotA(key))
  workspace.run('INSERT OR IGNORE INTO blind_verdicts VALUES (?, ?, ?)', key, side, quote.toWellFormed())
}

export function takeBack(workspace: Workspace, set: string, all: boolean): void {
  const turns = ballotsOf(workspace, set)
    .flatMap(({ verdict }) => verdict?.turn ?? [])
    .sort((a, b) => a - b)
  workspace.run(
    'DELETE FROM blind_verdicts WHERE rowid IN (SELECT value FROM json_each(?))',
    JSON.stringify(all ? turns : turns.slice(-1)),
  )
}
