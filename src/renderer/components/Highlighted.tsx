import { Fragment, type ReactNode, useEffect, useMemo, useRef } from 'react'
import type { DiffPart, Span } from '../../shared/quotes'
import type { Tone } from './Badge'
import { markdownTints, type Tint } from './markdown-tints'

export interface Mark extends Span {
  tone?: Tone
  /** Drawn more strongly, and scrolled into view. */
  current?: boolean
}

function tinted(text: string, { start, end }: Span, tints: Tint[]): ReactNode[] {
  const parts: ReactNode[] = []
  let at = start
  for (const tint of tints) {
    if (tint.end <= start || tint.start >= end) continue
    const from = Math.max(start, tint.start)
    const to = Math.min(end, tint.end)
    parts.push(
      text.slice(at, from),
      <span key={from} className={tint.className}>
        {text.slice(from, to)}
      </span>,
    )
    at = to
  }
  return [...parts, text.slice(at, end)]
}

/** A text, character for character, with passages marked. Where marks overlap, the current one shows. */
export function Highlighted({ text, marks = [] }: { text: string; marks?: Mark[] }): ReactNode {
  const ref = useRef<HTMLDivElement>(null)
  const current = marks.find((mark) => mark.current)
  useEffect(() => {
    ref.current?.querySelector('.current')?.scrollIntoView({ block: 'center' })
  }, [text, current?.start, current?.end])

  const tints = useMemo(() => markdownTints(text), [text])
  const cuts = [...new Set([0, ...marks.flatMap(({ start, end }) => [start, end])])].sort((a, b) => a - b)
  return (
    <div ref={ref} className="prose">
      {cuts.map((start, index) => {
        const piece = tinted(text, { start, end: cuts[index + 1] ?? text.length }, tints)
        const mark = [current, ...marks].find(
          (candidate) => candidate && candidate.start <= start && start < candidate.end,
        )
        if (!mark) return <Fragment key={start}>{piece}</Fragment>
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
