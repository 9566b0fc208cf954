import type { ReactNode } from 'react'
import { Select } from '../components/Field'
import { setParams, useParams } from '../state/route'
import { splitTags } from './tags'

interface Props {
  /** What no filter is called. */
  all: string
  common: readonly string[]
  labelOf: (tag: string) => string
}

/** Offers the common filters of a run's rows, and the one that a number led to. */
export function TagFilter({ all, common, labelOf }: Props): ReactNode {
  const { tags: filter = '' } = useParams()
  return (
    <Select
      aria-label="Show"
      value={filter}
      options={[...new Set(['', ...common, filter])].map((value) => [
        value,
        splitTags(value).map(labelOf).join(' · ') || all,
      ])}
      onChange={(tags) => setParams({ tags, row: undefined })}
    />
  )
}
