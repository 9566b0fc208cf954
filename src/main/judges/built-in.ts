import { setImmediate } from 'node:timers/promises'
import type { Purpose } from '../../shared/judges'
import { createRulesJudge } from '../dossiers/rules-judge'
import { SIMULATED_DESK_JUDGE, SIMULATED_JUDGE } from '../../shared/sample'
import { judgeAnswerByRules } from '../grounding/rules-judge'
import { simulatedGrounding } from '../sample/desk-judge'
import { simulatedScores } from '../sample/judge'
import { BASELINE_JUDGES } from './baselines'
import { Fault } from './fault'
import type { AnswerSubject, Judge, JudgeRequest, PairSubject, Score } from './judge'

/** The judges of pairs that are code, by spec. */
const PAIR_JUDGES: Record<string, (subject: PairSubject) => Score[]> = {
  rules: createRulesJudge(),
  ...BASELINE_JUDGES,
  [SIMULATED_JUDGE]: simulatedScores,
}

/** The judges of a bot's answers that are code, by spec. Each returns a grounding reply. */
const ANSWER_JUDGES: Record<string, (subject: AnswerSubject) => object> = {
  rules: judgeAnswerByRules,
  [SIMULATED_DESK_JUDGE]: simulatedGrounding,
}

export const builtInSpecs = (purpose: Purpose): string[] =>
  Object.keys({ pairs: PAIR_JUDGES, answers: ANSWER_JUDGES, writing: {} }[purpose])

export const isBuiltIn = (spec: string): boolean =>
  Object.hasOwn(PAIR_JUDGES, spec) || Object.hasOwn(ANSWER_JUDGES, spec)

function verdict(spec: string, { subject }: JudgeRequest): object {
  if (subject?.kind === 'pair' && PAIR_JUDGES[spec]) return { scores: PAIR_JUDGES[spec](subject) }
  if (subject?.kind === 'answer' && ANSWER_JUDGES[spec]) return ANSWER_JUDGES[spec](subject)
  throw new Fault('fatal', `${spec} cannot answer this kind of request.`)
}

export const builtInJudge = (spec: string): Judge => ({
  async ask(request) {
    // Lets progress be saved, and a pause be noticed.
    await setImmediate()
    return { status: 'answered', text: JSON.stringify(verdict(spec, request)) }
  },
})
