import { type ReactNode, useState } from 'react'
import { count, words } from '../../shared/format'
import type { AnswerDetail, CheckedClaim, Role } from '../../shared/grounding'
import { type Decision, REASONS } from '../../shared/grounding-results'
import { Badge, Callout } from '../components/Badge'
import { HotkeyButton } from '../components/Button'
import { localTime } from '../components/dates'
import { PromptDialog } from '../components/Dialog'
import { Highlighted, type Mark } from '../components/Highlighted'
import { Scroll } from '../components/Page'
import { Facts } from '../components/Stat'
import { call } from '../state/engine'
import { FragmentCard } from './FragmentCard'
import { VerdictBadge } from './VerdictBadge'

const SPEAKERS: Record<Role, string> = {
  system: 'Instructions',
  user: 'Customer',
  assistant: 'Bot',
  teammate: 'Teammate',
  tool: 'Tool',
}

const RULINGS: Record<Decision, { label: string; key: string; effect: string }> = {
  confirmed: { label: 'Made up', key: 'm', effect: 'You find that this answer is made up. That rejects the run.' },
  dismissed: {
    label: 'Not made up',
    key: 'n',
    effect: 'You find that this answer is not made up. Its verdict stays in the counts, beside your reason.',
  },
}

const Said = ({ by, children }: { by: Role; children: ReactNode }): ReactNode => (
  <div className={`said ${by}`}>
    <h3 className="muted small">{SPEAKERS[by]}</h3>
    {children}
  </div>
)

function History({ history }: Pick<AnswerDetail, 'history'>): ReactNode {
  const messages = history.map(({ role, content }, at) => (
    <Said key={at} by={role}>
      <p className="prose">{content}</p>
    </Said>
  ))
  const asked = Math.max(
    0,
    history.findLastIndex(({ role }) => role === 'user'),
  )
  return (
    <>
      {asked > 0 && (
        <details>
          <summary>{count(asked, 'earlier message')}</summary>
          <div className="stack">{messages.slice(0, asked)}</div>
        </details>
      )}
      {messages.slice(asked)}
    </>
  )
}

function ClaimBadge({ claim: { supported, said, quoted } }: { claim: CheckedClaim }): ReactNode {
  if (supported)
    return quoted ? (
      <Badge>Quoted from fragment {quoted.fragment + 1}</Badge>
    ) : (
      <Badge tone="amber">Quote not found</Badge>
    )
  return said ? <Badge tone="red">Not supported</Badge> : <Badge tone="amber">Not in the answer</Badge>
}

function Review({ run, detail: { row, decisions } }: { run: string; detail: AnswerDetail }): ReactNode {
  const [decision, setDecision] = useState<Decision | null>(null)
  return (
    <>
      {decisions.map((choice) => (
        <HotkeyButton key={choice} hotkey={RULINGS[choice].key} onClick={() => setDecision(choice)}>
          {RULINGS[choice].label}…
        </HotkeyButton>
      ))}
      {decision && (
        <PromptDialog
          title={`Review ${row.id}`}
          label="Reason, for the record"
          submitLabel="Record"
          onSubmit={(reason) => call('grounding.review', { run, answer: row.id, decision, reason })}
          onClose={() => setDecision(null)}
        >
          <p>{RULINGS[decision].effect}</p>
        </PromptDialog>
      )}
    </>
  )
}

export function AnswerView({
  run,
  detail,
  canReview,
}: {
  run: string
  detail: AnswerDetail
  canReview: boolean
}): ReactNode {
  const { row, claims, fragments } = detail
  const [current, setCurrent] = useState<CheckedClaim>()
  const isCurrent = (claim: CheckedClaim): boolean => claim.statement === current?.statement
  const inAnswer: Mark[] = [
    ...detail.objections.map((span): Mark => ({ ...span, tone: row.verdict === 'made_up' ? 'red' : 'amber' })),
    ...claims.flatMap((claim) =>
      claim.said && claim.supported
        ? { ...claim.said, tone: claim.quoted ? undefined : ('amber' as const), current: isCurrent(claim) }
        : [],
    ),
  ]
  const inFragment = (at: number): Mark[] =>
    claims.flatMap((claim) => (claim.quoted?.fragment === at ? { ...claim.quoted, current: isCurrent(claim) } : []))

  return (
    <>
      <div className="toolbar answer-bar">
        <VerdictBadge verdict={row.verdict} />
        <span className="grow">{row.reason && REASONS[row.reason]}</span>
        {canReview && <Review run={run} detail={detail} />}
      </div>
      <div className="split answer-panes">
        <div>
          <Scroll label="The answer">
            {row.review && (
              <Callout tone="blue">
                Reviewed as {RULINGS[row.review.decision].label.toLowerCase()}: {row.review.reason}
              </Callout>
            )}
            <History history={detail.history} />
            <Said by="assistant">
              <Highlighted text={detail.answer} marks={inAnswer} />
            </Said>
            {claims.map((claim, at) => (
              <button
                key={at}
                type="button"
                className="claim stack tight"
                aria-pressed={isCurrent(claim)}
                onClick={() => setCurrent(claim)}
              >
                <ClaimBadge claim={claim} />
                <span className="prose">{claim.statement}</span>
                {claim.supported && !claim.quoted && claim.quote && (
                  <span className="prose small">
                    Its quote: <del>{claim.quote}</del>
                  </span>
                )}
              </button>
            ))}
            <Facts
              facts={{
                'Found nowhere': row.reason === 'unfound_figure' && row.statements.join(', '),
                Resolved: row.resolved !== null && (row.resolved ? 'yes' : 'no'),
                Handoff: row.handoff && words(row.handoff),
                Tone: row.tone,
                'Earlier verdict': row.earlier_verdict && words(row.earlier_verdict),
                Asked: row.time && localTime(row.time),
                'Base queried': row.kb_time && localTime(row.kb_time),
              }}
            />
            {detail.reply && (
              <details>
                <summary>The judge’s raw reply</summary>
                <pre>{detail.reply}</pre>
              </details>
            )}
          </Scroll>
        </div>
        <div>
          <Scroll label="Its fragments">
            <h2>{fragments.length > 0 ? count(fragments.length, 'fragment') : 'No fragments'}</h2>
            {detail.query && <p className="muted small prose">Searched for: {detail.query}</p>}
            {detail.searchError && <Callout tone="amber">{detail.searchError}</Callout>}
            {row.verdict === 'no_evidence' && (
              <p className="muted">
                With nothing to compare it with, the judge was not asked whether this answer is made up.
              </p>
            )}
            {fragments.map((fragment, at) => (
              <FragmentCard key={at} place={at + 1} fragment={fragment} marks={inFragment(at)} />
            ))}
          </Scroll>
        </div>
      </div>
    </>
  )
}
