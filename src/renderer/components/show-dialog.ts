import type { ReactNode } from 'react'
import { createRoot } from 'react-dom/client'

/** Shows a dialog from outside any component. It resolves on closing, to what was submitted or else to null. */
export async function showDialog<Value>(
  render: (props: { onSubmit: (value: Value) => void; onClose: () => void }) => ReactNode,
): Promise<Value | null> {
  const holder = document.body.appendChild(document.createElement('div'))
  const root = createRoot(holder)
  let submitted: Value | null = null
  await new Promise<void>((onClose) => root.render(render({ onSubmit: (value) => void (submitted = value), onClose })))
  root.unmount()
  holder.remove()
  return submitted
}
