import { create } from 'zustand'
import { messageOf } from '../../shared/errors'

export interface Notice {
  text: string
  /** An error, or a notice with an action, stays until it is dismissed. */
  tone?: 'error'
  action?: { label: string; run: () => void }
}

const SHOWN_MS = 5000

export const useNotices = create<{ notices: Notice[] }>(() => ({ notices: [] }))

/** The open dialogs, the front one last. All behind it is out of reach, so notices show inside it. */
export const useDialogs = create<HTMLDialogElement[]>(() => [])

export const dismiss = ({ text }: Notice): void =>
  useNotices.setState(({ notices }) => ({ notices: notices.filter((notice) => notice.text !== text) }))

export function notify(notice: Notice): void {
  dismiss(notice)
  useNotices.setState(({ notices }) => ({ notices: [...notices.slice(-2), notice] }))
  if (!notice.tone && !notice.action) setTimeout(() => dismiss(notice), SHOWN_MS)
}

export const notifyError = (error: unknown): void => notify({ text: messageOf(error), tone: 'error' })

/** Starts work, and shows its error as a notice. */
export function attempt(work: () => unknown): void {
  void Promise.resolve().then(work).catch(notifyError)
}
