import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { createPortal } from 'react-dom'
import { Button, IconButton } from '../components/Button'
import { dismiss, useDialogs, useNotices } from '../state/notices'

export function Notices(): ReactNode {
  const { notices } = useNotices()
  const front = useDialogs().at(-1)
  return createPortal(
    <section className="notices" aria-label="Notices" aria-live="polite">
      {notices.map((notice) => (
        <div key={notice.text} className={`notice ${notice.tone ?? ''}`} role={notice.tone ? 'alert' : 'status'}>
          <span>{notice.text}</span>
          {notice.action && (
            <Button
              onClick={() => {
                dismiss(notice)
                notice.action?.run()
              }}
            >
              {notice.action.label}
            </Button>
          )}
          <IconButton icon={X} label="Dismiss" onClick={() => dismiss(notice)} />
        </div>
      ))}
    </section>,
    front ?? document.body,
  )
}
