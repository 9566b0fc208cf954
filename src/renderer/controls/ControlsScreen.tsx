import type { ReactNode } from 'react'
import { useParams } from '../state/route'
import { BlindJudging } from './blind/BlindJudging'
import { DraftList } from './DraftList'
import { Studio } from './Studio'
import './controls.css'

export function ControlsScreen(): ReactNode {
  const { draft, blind } = useParams()
  if (blind) return <BlindJudging key={blind} set={blind} />
  return draft ? <Studio key={draft} id={draft} /> : <DraftList />
}
