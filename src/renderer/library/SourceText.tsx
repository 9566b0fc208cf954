import type { ReactNode } from 'react'
import { number } from '../../shared/format'
import { Callout } from '../components/Badge'

/** A text as it is stored, which is how a judge is shown it. `length` is that of the whole, where this is its start. */
export const SourceText = ({ text, length = text.length }: { text: string; length?: number }): ReactNode => (
  <>
    <pre className="source-text">{text}</pre>
    {length > text.length && (
      <Callout>
        This preview shows the first {number(text.length)} of {number(length)} characters. All of them are stored.
      </Callout>
    )}
  </>
)
