import type { ControlFilter } from '../../shared/controls'
import { setParams, useParams } from '../state/route'

export type Filter = Omit<ControlFilter, 'search'>

export function useFilter(): Filter {
  const { status, kind, givenAwayBy } = useParams()
  return { status, kind, givenAwayBy } as Filter
}

/** Opens the review on the controls behind a number. */
export const showControls = ({ status, kind, givenAwayBy }: Filter): void =>
  setParams({ tab: 'review', control: undefined, status, kind, givenAwayBy })
