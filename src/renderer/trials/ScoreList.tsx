import type { ReactNode } from 'react'
import { capitalise } from '../../shared/format'
import { QUOTE_WORDS, UNUSABLE_WORDS } from '../../shared/trial-wording'
import type { CallDetail, ScoreDetail } from '../../shared/trials'
import { Badge, Callout } from '../components/Badge'
import { WordDiff } from '../components/Highlighted'

function Quote({ score: { quote, kept, diff } }: { score: ScoreDetail }): ReactNode {
  if (quote === null) return <span className="muted">Not asked to quote</span>
  if (kept) return <span className="quote">{quote}</span>
  return (
    <span className="quote">
      {quote.trim() ? <s>{quote}</s> : <span className="muted">No quote</span>}
      {diff && (
        <span className="closest">
          <span className="muted">Against the closest passage: </span>
          <WordDiff parts={diff} />
        </span>
      )}
    </span>
  )
}

interface Props {
  call: CallDetail
  current: number
  onChoose: (index: number) => void
}

/** One call's scores, or why it has none, and its reply as it was stored. */
export function ScoreList({ call: { scores, unusable, reply }, current, onChoose }: Props): ReactNode {
  const isDecidedByOne = scores.some(({ decides }) => !decides)
  return (
    <>
      {unusable && (
        <Callout tone="amber">
          {UNUSABLE_WORDS[unusable]}. The call counts as unusable, never as a loss or a tie.
        </Callout>
      )}
      <div>
        {scores.map((score, index) => (
          <button
            key={score.criterion}
            type="button"
            className="score"
            aria-pressed={index === current}
            onClick={() => onChoose(index)}
          >
            <span className="truncate">
              {capitalise(score.criterion)}
              {isDecidedByOne && score.decides && <span className="closest muted small">decides</span>}
            </span>
            <strong className={score.kept ? undefined : 'muted'}>{capitalise(score.winner)}</strong>
            <Quote score={score} />
            {score.class && <Badge tone={score.kept ? 'grey' : 'red'}>{QUOTE_WORDS[score.class].title}</Badge>}
          </button>
        ))}
      </div>
      <details open={scores.every(({ quote }) => quote === null)}>
        <summary>Raw reply</summary>
        <pre>{reply || '(empty)'}</pre>
      </details>
    </>
  )
}
