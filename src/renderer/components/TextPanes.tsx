import type { ReactNode } from 'react'
import { Highlighted, type Mark } from './Highlighted'
import { Scroll } from './Page'

export interface TextPane {
  title: string
  note?: string
  text: string
  marks: Mark[]
  mono?: boolean
}

/** Texts side by side, each scrolling on its own. */
export const TextPanes = ({ panes }: { panes: TextPane[] }): ReactNode => (
  <div className="split text-panes">
    {panes.map(({ title, note, text, marks, mono }) => (
      <div key={title}>
        <h2 className="truncate">
          {title} {note && <span className="muted aside">{note}</span>}
        </h2>
        <Scroll label={title} className={mono ? 'padded mono' : 'padded'}>
          <Highlighted text={text} marks={marks} />
        </Scroll>
      </div>
    ))}
  </div>
)
