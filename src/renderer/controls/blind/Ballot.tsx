import { type ReactNode, useEffect, useState } from 'react'
import type { BlindPair } from '../../../shared/blind'
import { HotkeyButton } from '../../components/Button'
import { type TextPane, TextPanes } from '../../components/TextPanes'
import { call } from '../../state/engine'
import { useHotkeys } from '../../state/hotkeys'
import { attempt } from '../../state/notices'

const SLOTS = ['A', 'B'] as const

/** The words that the analyst last selected in one of the texts. */
function useSelectedText(): [string, (text: string) => void] {
  const [text, setText] = useState('')
  useEffect(() => {
    function read(): void {
      const selection = getSelection()!
      if (!selection.isCollapsed && selection.anchorNode?.parentElement?.closest('.prose')) setText(String(selection))
    }
    document.addEventListener('selectionchange', read)
    return () => document.removeEventListener('selectionchange', read)
  }, [])
  return [text, setText]
}

export function Ballot({ set, pair }: { set: string; pair: BlindPair }): ReactNode {
  const { key, differences, task, evidence } = pair
  const [current, setCurrent] = useState(0)
  const [quote, setQuote] = useSelectedText()
  const step = (by: number) => (): void => setCurrent((current + by + differences.length) % (differences.length || 1))
  const vote = (winner: 'A' | 'B' | 'tie') => (): void =>
    attempt(() => {
      const marked = winner === 'tie' ? '' : differences[current]?.[winner].quote
      return call('blind.answer', { set, key, winner, quote: quote.trim() || marked })
    })
  useHotkeys({ p: step(-1) })

  const panes = SLOTS.map((slot): TextPane => ({
    title: `Document ${slot}`,
    text: pair[slot],
    marks: differences.map((difference, at) => ({ ...difference[slot], current: at === current })),
  }))
  if (evidence) {
    const marks = (differences[current]?.evidence ?? []).map((span, at) => ({ ...span, current: at === 0 }))
    panes.push({ title: 'Evidence', text: evidence, marks, mono: true })
  }

  return (
    <>
      {task && (
        <p className="toolbar prose blind-task">
          <strong>Task</strong>
          {task}
        </p>
      )}
      <TextPanes panes={panes} />
      <div className="toolbar ballot">
        <HotkeyButton hotkey="N" disabled={differences.length < 2} onClick={step(1)}>
          {differences.length === 0 ? 'No differences marked' : `Difference ${current + 1} of ${differences.length}`}
        </HotkeyButton>
        <input
          className="grow"
          aria-label="Your quote"
          placeholder={`Select a quote${differences.length > 0 ? ', or the marked passage is used' : ''}`}
          value={quote}
          onChange={(event) => setQuote(event.target.value)}
        />
        {SLOTS.map((slot) => (
          <HotkeyButton hotkey={slot} key={slot} onClick={vote(slot)}>
            {slot} is better
          </HotkeyButton>
        ))}
        <HotkeyButton hotkey="T" onClick={vote('tie')}>
          Tie
        </HotkeyButton>
      </div>
    </>
  )
}
