import { UserError } from '../../shared/errors'
import type { AnswerDetail, CheckedClaim } from '../../shared/grounding'
import type { AnswerRow, Decision } from '../../shared/grounding-results'
import { words } from '../../shared/format'
import type { Span } from '../../shared/quotes'
import { loadMaterial } from '../runs/material'
import { getResults, getRow, reviewRun } from '../runs/results'
import type { Workspace } from '../store/workspace'
import { indexOfWhole } from '../text/boundaries'
import { locateQuote, Source } from '../text/quotes'
import { caseAt, evidenceOf, historyOf } from './cases'
import { decisionsOn } from './guards/outcome'
import { type Claim, readJudgeReply } from './judge-reply'
import { groundingKind } from './kind'
import { judgeKey } from './spec'

function rowOf(workspace: Workspace, run: string, answer: string): { row: AnswerRow; decisions: Decision[] } {
  const row = getRow<AnswerRow>(workspace, run, answer)
  if (!row) throw new UserError(`Run ${run} has no answer “${answer}”. Name one as CONVERSATION#TURN.`)
  const standIn = getResults(workspace, groundingKind, run)?.search.stand_in ?? false
  return { row, decisions: decisionsOn(row.verdict, standIn) }
}

/** Unlike a quote, a statement may be as short as a price. */
function locateStatement(answer: Source, statement: string): Span | null {
  const start = statement ? indexOfWhole(answer.text, statement) : -1
  return start < 0 ? locateQuote(answer, new Source(statement)) : { start, end: start + statement.length }
}

function checkClaim(claim: Claim, answer: Source, fragments: Source[]): CheckedClaim {
  const quote = new Source(claim.quote)
  const places = fragments.flatMap((source, fragment) => {
    const span = locateQuote(source, quote)
    return span ? { ...span, fragment } : []
  })
  return { ...claim, said: locateStatement(answer, claim.statement), quoted: places[0] ?? null }
}

export function answerDetail(workspace: Workspace, run: string, id: string): AnswerDetail {
  const material = loadMaterial(workspace, groundingKind, run)
  const { row, decisions } = rowOf(workspace, run, id)
  const item = caseAt(material, row.position)!
  const evidence = evidenceOf(item)
  const fragments = evidence?.found ? evidence.fragments : []
  const reply = material.reply(judgeKey(row.position))
  const answer = new Source(item.text)
  const sources = fragments.map(({ text }) => new Source(text))
  return {
    row,
    history: historyOf(item).map(({ role, content }) => ({ role, content })),
    answer: item.text,
    objections: row.statements.flatMap((statement) => locateStatement(answer, statement) ?? []),
    query: material.spec.source === 'logged' || item.outside ? null : item.query,
    searchError: item.search?.error ?? null,
    fragments,
    claims: evidence?.found ? readJudgeReply(reply).claims.map((claim) => checkClaim(claim, answer, sources)) : [],
    reply: reply?.text ?? null,
    decisions,
  }
}

export function reviewAnswer(
  workspace: Workspace,
  { run, answer, decision, reason }: { run: string; answer: string; decision: Decision; reason: string },
): void {
  const { row, decisions } = rowOf(workspace, run, answer)
  if (!decisions.includes(decision)) {
    throw new UserError(
      `“${answer}” is ${words(row.verdict)}, and that stands. Only a discarded verdict, or a “made up” from a stand-in search, can be reviewed.`,
    )
  }
  reviewRun(workspace, groundingKind, run, { subject: answer, decision, reason })
}
