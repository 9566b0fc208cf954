import { type ReactNode, useEffect, useRef } from 'react'
import type { DiffPart, Span } from '../../shared/quotes'
import type { Tone } from './Badge'

export interface Mark extends Span {
  tone?: Tone
  /** Drawn more strongly, and scrolled into view. */
  current?: boolean
}

/** Plain text with passages marked. Where marks overlap, the current one shows. */
export function Highlighted({ text, marks }: { text: string; marks: Mark[] }): ReactNode {
  const ref = useRef<HTMLDivElement>(null)
  const current = marks.find((mark) => mark.current)
  useEffect(() => {
    ref.current?.querySelector('.current')?.scrollIntoView({ block: 'center' })
  }, [text, current?.start, current?.end])

  const cuts = [...new Set([0, ...marks.flatMap(({ start, end }) => [start, end])])].sort((a, b) => a - b)
  return (
    <div ref={ref} className="prose">
      {cuts.map((start, index) => {
        const piece = text.slice(start, cuts[index + 1])
        const mark = [current, ...marks].find(
          (candidate) => candidate && candidate.start <= start && start < candidate.end,
        )
        if (!mark) return piece
        return (
          <mark key={start} className={`${mark.tone ? `tone-${mark.tone}` : ''} ${mark.current ? 'current' : ''}`}>
            {piece}
          </mark>
        )
      })}
    </div>
  )
}

export const WordDiff = ({ parts }: { parts: DiffPart[] }): ReactNode => (
  <span className="prose">
    {parts.map(({ change, text }, index) =>
      change === 'same' ? text : change === 'added' ? <ins key={index}>{text}</ins> : <del key={index}>{text}</del>,
    )}
  </span>
)
