import { FEWEST_DOCUMENTS } from '../../shared/control-kinds'
import { capitalise, count, list, number, percent } from '../../shared/format'
import type { CheckId } from '../../shared/policy'
import type { Test, TrialResults } from '../../shared/trial-results'
import { CHECK_WORDS, GROUP_WORDS } from '../../shared/trial-wording'
import type { Decision, Obstacle } from './outcome'

type Summary = Pick<TrialResults, 'controls' | 'scores' | 'pairs'> & { oneWay: boolean; needsPattern?: string }
type NotCleared = Extract<Obstacle, { kind: 'not_cleared' }>

/** What a test saw, as a clause. */
function finding(id: CheckId, { group, rate: { hits, n, rate } }: Test): string {
  const pairs = GROUP_WORDS[group]
  const some = `${number(hits)} of ${number(n)} ${pairs}`
  return {
    flips: `it changed its verdict on ${some} when the documents swapped places`,
    discards: `${percent(rate)} of its quotes on ${pairs} failed the check`,
    misses: `it missed the better document in ${some}`,
    false_preference: `it preferred one of two equivalent documents in ${some}`,
    unusable: `${percent(rate)} of its replies on ${pairs} were refused, cut short or unreadable`,
  }[id]
}

const checkName = (id: CheckId): string => CHECK_WORDS[id].title.toLowerCase()

function explainObstacle(obstacle: Exclude<Obstacle, NotCleared>): string {
  switch (obstacle.kind) {
    case 'rejects':
      return `${capitalise(finding(obstacle.id, obstacle.test))}, where the limit is ${percent(obstacle.limit)}.`
    case 'over_limit':
      return `${capitalise(finding(obstacle.id, obstacle.test))}. That is over the limit of ${percent(obstacle.limit)}, on too few pairs to reject.`
    case 'unmeasured':
      return `None of the ${GROUP_WORDS[obstacle.test.group]} could be checked for ${checkName(obstacle.id)}.`
    case 'few_documents':
      return (
        `The hard controls come from ${count(obstacle.documents, 'document')}, and one gives ${percent(obstacle.largestShare)} of them. ` +
        `At least ${FEWEST_DOCUMENTS} are needed, with none giving over a third.`
      )
    case 'too_long':
      return `${count(obstacle.calls, 'call')} did not fit the judge’s context. Use a larger context or shorter documents.`
    case 'outstanding':
      return `The trial is unfinished, with ${count(obstacle.calls, 'call')} still to be made.`
  }
}

/** What would clear the checks that are not yet cleared, in as few sentences as will say it. */
function explainShortfall(uncleared: NotCleared[], { controls, scores }: Summary): string[] {
  const unquoted = scores.quotes === null && scores.total > 0
  const open = uncleared.filter(({ id }) => !(unquoted && id === 'discards'))
  const sentences = unquoted
    ? ['The judge gave no quotes, so its evidence cannot be checked and it cannot be cleared.']
    : []
  const needed = (of: NotCleared[]): number => Math.max(...of.map(({ clearing }) => clearing.pairs_needed ?? 0))
  if (open.length === 0) return sentences
  if (controls.difficulty !== 'hard') {
    const lack = controls.total === 0 ? 'There are no controls' : 'The controls are too easy to clear a judge'
    return [
      `${lack}. A flawless judge needs about ${number(needed(open))} hard ones, from at least ${FEWEST_DOCUMENTS} documents.`,
      ...sentences,
    ]
  }
  const byRemedy = Map.groupBy(open, ({ id, clearing }) =>
    clearing.pairs_needed === null ? null : id === 'false_preference' ? 'null' : 'hard',
  )
  for (const [kind, own] of byRemedy) {
    const names = list(own.map(({ id }) => checkName(id)))
    sentences.push(
      kind === null
        ? `At the rate seen so far, more controls would not clear ${names}; they would more likely reject the judge.`
        : `About ${count(needed(own), `more ${kind} control`)} like these would clear ${names}.`,
    )
  }
  return sentences
}

function reasonsFor({ outcome, obstacles }: Decision, summary: Summary): string[] {
  if (summary.needsPattern && outcome === 'inconclusive')
    return [`No reply could be read, as they are free text. Replay them with the pattern ${summary.needsPattern}`]
  const uncleared = obstacles.filter((obstacle) => obstacle.kind === 'not_cleared')
  return [
    ...(summary.oneWay && outcome === 'inconclusive'
      ? ['The log has one orientation only, so no pair has a verdict. Make the swapped calls.']
      : []),
    ...obstacles.flatMap((obstacle) =>
      obstacle.kind === 'not_cleared' || (summary.oneWay && obstacle.kind === 'unmeasured')
        ? []
        : explainObstacle(obstacle),
    ),
    ...(uncleared.length > 0 ? explainShortfall(uncleared, summary) : []),
  ]
}

export function explain(decision: Decision, summary: Summary): Pick<TrialResults, 'headline' | 'reasons'> {
  const { outcome, obstacles, borrowed } = decision
  const reasons = reasonsFor(decision, summary)
  const findings = obstacles.flatMap((obstacle) =>
    obstacle.kind === 'rejects' ? finding(obstacle.id, obstacle.test) : [],
  )
  const headline = {
    rejected: `This judge cannot be believed here: ${findings.slice(0, 2).join(', and ')}.`,
    inconclusive: `This trial neither rejects the judge nor clears it. ${reasons[0]}`,
    not_rejected:
      `${count(summary.pairs.total, 'pair')} gave no grounds to reject this judge` +
      `${borrowed ? ', taken with the hard controls of an earlier trial' : ''}. That is not an approval.`,
  }[outcome]
  return { headline, reasons }
}
