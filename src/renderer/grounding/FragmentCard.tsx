import type { ReactNode } from 'react'
import type { Fragment } from '../../shared/search'
import { Highlighted, type Mark } from '../components/Highlighted'

interface Props {
  place: number
  fragment: Fragment
  marks?: Mark[]
}

export const FragmentCard = ({ place, fragment: { id, score, text }, marks = [] }: Props): ReactNode => (
  <article className="card stack tight">
    <header className="row muted small">
      <span className="grow truncate">{id ? `${place}. ${id}` : place}</span>
      {score !== undefined && <span className="numeric">score {score.toFixed(2)}</span>}
    </header>
    <Highlighted text={text} marks={marks} />
  </article>
)
