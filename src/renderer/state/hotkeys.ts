import { useEffect, useEffectEvent } from 'react'

/** Single-key shortcuts such as `j`, or `mod+z`. They rest while the analyst types or a dialog is open. */
export function useHotkeys(keys: Record<string, () => void>): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const isTyping = (event.target as Element).matches('input:not([type=checkbox], [type=radio]), textarea, select')
    if (isTyping || event.altKey || event.defaultPrevented || document.querySelector('dialog[open]')) return
    const handler = keys[event.ctrlKey || event.metaKey ? `mod+${event.key}` : event.key]
    if (!handler) return
    event.preventDefault()
    handler()
  })
  useEffect(() => {
    window.addEventListener('keydown', onKey)
    return () => window.removeEventListener('keydown', onKey)
  }, [])
}
