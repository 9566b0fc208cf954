import type { Agreement, BlindFilter, BlindReport, BlindRow } from '../../../shared/blind'
import type { Page } from '../../../shared/define-call'
import type { Rate } from '../../../shared/rate'
import type { PairRow } from '../../../shared/trial-results'
import { getPairSet } from '../../library/pair-sets'
import { loadMaterial } from '../../runs/material'
import { allRows } from '../../runs/results'
import { rate } from '../../statistics/intervals'
import { cohensKappa } from '../../statistics/kappa'
import type { Workspace } from '../../store/workspace'
import { trialKind } from '../../trials/kind'
import { type Ballot, ballotsOf, keyOf, type Verdict } from './verdicts'

type Answered = Ballot & { verdict: Verdict }

const isAnswered = (ballot: Ballot): ballot is Answered => ballot.verdict !== undefined

const rightIn = (ballots: Answered[]): Rate =>
  rate(ballots.filter(({ pair, verdict }) => pair.expected === verdict.winner).length, ballots.length)

const isExpected = ({ pair: { expected } }: Ballot, wanted: BlindFilter['expected']): boolean =>
  expected !== undefined && (expected === 'tie') === (wanted === 'tie')

/** A trial's verdict on each pair that it decided, by the pair's key. */
function verdictsOf(workspace: Workspace, run: string): Map<string, string> {
  const { plan } = loadMaterial(workspace, trialKind, run).spec
  const decided = allRows<PairRow>(workspace, run).filter(({ state }) => state !== 'undecided')
  return new Map(decided.map(({ position, winner, state }) => [keyOf(plan[position]!.pair), winner ?? state]))
}

/** With every trial that had any of these pairs, in whichever set or version, newest first. */
function agreements(workspace: Workspace, ballots: Answered[]): Agreement[] {
  const trials = workspace.all<Pick<Agreement, 'run' | 'name' | 'judge'>>(
    `SELECT id AS run, name, judge FROM runs WHERE kind = 'trial' AND NOT deleted AND EXISTS (
       SELECT 1 FROM json_each(?) JOIN text_uses ON owner = runs.id AND hash = value) ORDER BY rowid DESC`,
    JSON.stringify(ballots.map(({ pair }) => pair.left)),
  )
  return trials.flatMap((trial) => {
    const theirs = verdictsOf(workspace, trial.run)
    const answers = ballots
      .filter(({ key }) => theirs.has(key))
      .map(({ key, verdict }): [string, string] => [verdict.winner, theirs.get(key)!])
    const agreed = rate(answers.filter(([one, other]) => one === other).length, answers.length)
    return answers.length > 0 ? { ...trial, agreed, kappa: cohensKappa(answers) } : []
  })
}

export function blindReport(workspace: Workspace, set: string): BlindReport {
  const ballots = ballotsOf(workspace, set)
  const answered = ballots.filter(isAnswered)
  const byKind = Map.groupBy(
    answered.filter(({ pair }) => pair.expected && pair.kind),
    ({ pair }) => pair.kind!,
  )
  return {
    name: getPairSet(workspace, set).name,
    total: ballots.length,
    answered: answered.length,
    caught: rightIn(answered.filter((ballot) => isExpected(ballot, 'side'))),
    tied: rightIn(answered.filter((ballot) => isExpected(ballot, 'tie'))),
    kinds: [...byKind.keys()].sort().map((kind) => ({ kind, right: rightIn(byKind.get(kind)!) })),
    trials: agreements(workspace, answered),
  }
}

export function blindRows(
  workspace: Workspace,
  { set, kind, run, expected, offset, limit }: BlindFilter & { set: string; offset: number; limit: number },
): Page<BlindRow> {
  const theirs = run === undefined ? null : verdictsOf(workspace, run)
  const agrees = (row: BlindRow): number => Number(row.winner === (row.judge ?? row.expected ?? row.winner))
  const rows = ballotsOf(workspace, set)
    .filter(isAnswered)
    .filter((ballot) => (!kind || ballot.pair.kind === kind) && (!expected || isExpected(ballot, expected)))
    .filter(({ key }) => !theirs || theirs.has(key))
    .map(({ key, pair, verdict: { winner, quote } }) => ({
      id: pair.id,
      kind: pair.kind ?? null,
      expected: pair.expected ?? null,
      winner,
      quote,
      judge: theirs?.get(key) ?? null,
    }))
    .sort((a, b) => agrees(a) - agrees(b))
  return { total: rows.length, rows: rows.slice(offset, offset + limit) }
}
