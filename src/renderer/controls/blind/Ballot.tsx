import { type ReactNode, useEffect, useState } from 'react'
import type { BlindPair } from '../../../shared/blind'
import { HotkeyButton } from '../../components/Button'
import { Highlighted } from '../../components/Highlighted'
import { Scroll } from '../../components/Page'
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

  return (
    <>
      {task && <p className="toolbar prose blind-task">{task}</p>}
      <div className="split blind-slots">
        {SLOTS.map((slot) => (
          <div key={slot}>
            <h2>Document {slot}</h2>
            <Scroll label={`Document ${slot}`}>
              <Highlighted
                text={pair[slot]}
                marks={differences.map((difference, at) => ({ ...difference[slot], current: at === current }))}
              />
            </Scroll>
          </div>
        ))}
        {evidence && (
          <div>
            <h2>Evidence</h2>
            <Scroll label="Evidence" className="padded mono">
              <Highlighted
                text={evidence}
                marks={(differences[current]?.evidence ?? []).map((span, at) => ({ ...span, current: at === 0 }))}
              />
            </Scroll>
          </div>
        )}
      </div>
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
