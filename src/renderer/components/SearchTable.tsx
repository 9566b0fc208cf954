import { type ReactNode, useState } from 'react'
import type { CallInput } from '../../shared/calls'
import type { Page } from '../../shared/define-call'
import { useQuery } from '../state/query'
import { DataTable, type PagedCall, type TableProps } from './DataTable'
import { Empty } from './Empty'
import { SearchBox } from './Field'

interface Props<Name extends PagedCall> extends Omit<TableProps<Name>, 'input' | 'empty'> {
  input?: Omit<TableProps<Name>['input'], 'search'>
  /** What the search looks in, as in “Try part of a name”. */
  searches: string
  /** They follow the search box. */
  tools?: ReactNode
  /** Shown under the toolbar where there is nothing to search. */
  empty?: ReactNode
  /** Shown in place of it all where there is nothing to search. */
  welcome?: ReactNode
  /** The rows start afresh when this changes, and the search stays. */
  rowsKey?: string
}

/** A DataTable under a toolbar that searches it. */
export function SearchTable<Name extends PagedCall>({
  input,
  searches,
  tools,
  empty,
  welcome,
  rowsKey,
  ...table
}: Props<Name>): ReactNode {
  const [search, setSearch] = useState('')
  const { data: all, error } = useQuery(table.query, welcome ? ({ ...input, limit: 1 } as CallInput<Name>) : null)
  if (welcome && !all && !error) return null
  if ((all as Page<unknown> | undefined)?.total === 0) return welcome
  return (
    <>
      <div className="toolbar">
        <SearchBox of={table.label.toLowerCase()} value={search} onChange={setSearch} />
        {tools}
      </div>
      <DataTable
        key={rowsKey}
        {...table}
        input={{ ...(input as TableProps<Name>['input']), search }}
        empty={search ? <Empty title="Nothing matches">Try part of {searches}.</Empty> : empty}
      />
    </>
  )
}
