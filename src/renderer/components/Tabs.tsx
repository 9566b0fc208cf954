import type { KeyboardEvent, ReactNode } from 'react'
import { setParams } from '../state/route'

interface Props<Id extends string> {
  label: string
  tabs: readonly (readonly [id: Id, label: string])[]
  value: Id
  onChange: (id: Id) => void
}

export function Tabs<Id extends string>({ label, tabs, value, onChange }: Props<Id>): ReactNode {
  function onKeyDown(event: KeyboardEvent, index: number): void {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key]
    if (!step) return
    event.preventDefault()
    const next = (index + step + tabs.length) % tabs.length
    onChange(tabs[next]![0])
    ;(event.currentTarget.parentElement!.children[next] as HTMLElement).focus()
  }
  return (
    <div className="tabs" role="tablist" aria-label={label}>
      {tabs.map(([id, text], index) => (
        <button
          key={id}
          type="button"
          role="tab"
          aria-selected={id === value}
          tabIndex={id === value ? 0 : -1}
          onClick={() => onChange(id)}
          onKeyDown={(event) => onKeyDown(event, index)}
        >
          {text}
        </button>
      ))}
    </div>
  )
}

/** A page's own tabs. The open one is the route's `tab`, which going back restores. */
export const PageTabs = (props: Omit<Props<string>, 'onChange'>): ReactNode => (
  <Tabs {...props} onChange={(tab) => setParams({ tab })} />
)
