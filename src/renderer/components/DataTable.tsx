import { useVirtualizer } from '@tanstack/react-virtual'
import {
  type CSSProperties,
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useId,
  useRef,
  useState,
} from 'react'
import type { CallInput, CallName, CallOutput } from '../../shared/calls'
import type { Page } from '../../shared/define-call'
import { offerFocus } from '../state/focus'
import { useQuery } from '../state/query'
import { ErrorText } from './Badge'
import { localTime } from './dates'

export type PagedCall = { [Name in CallName]: CallOutput<Name> extends Page<{ id: string }> ? Name : never }[CallName]
type RowOf<Name extends PagedCall> = CallOutput<Name> extends Page<infer Row extends { id: string }> ? Row : never

export interface Column<Row> {
  title: string
  /** A CSS grid track. By default the column takes a share of what is left. */
  width?: string
  numeric?: boolean
  cell: (row: Row) => ReactNode
}

export interface TableProps<Name extends PagedCall> {
  label: string
  /** A query that takes `offset` and `limit`. Only the rows near the screen are ever asked for. */
  query: Name
  input: Omit<CallInput<Name>, 'offset' | 'limit'>
  columns: Column<RowOf<Name>>[]
  /** A click, or Enter. */
  onOpen: (row: RowOf<Name>) => void
  /** For a list beside a detail pane: the open row's id, or null for none. The open row then follows the arrow keys. */
  selected?: string | null
  rowHeight?: number
  empty: ReactNode
}

const PAGE = 50
const HEAD_HEIGHT = 30

/** Shows the whole of a cell that does not fit, as its tooltip. */
function titleIfCut({ currentTarget: cell }: PointerEvent<HTMLElement>): void {
  const isCut = [cell, ...cell.querySelectorAll('*')].some((part) => part.scrollWidth > part.clientWidth)
  cell.title = isCut ? cell.innerText : ''
}

export const timeColumn = <Row,>(title: string, timeOf: (row: Row) => string): Column<Row> => ({
  title,
  width: '160px',
  numeric: true,
  cell: (row) => <span className="muted">{localTime(timeOf(row))}</span>,
})

export function DataTable<Name extends PagedCall>(props: TableProps<Name>): ReactNode {
  // Another filter is another list: it starts at the top.
  return <Rows key={JSON.stringify(props.input)} {...props} />
}

function Rows<Name extends PagedCall>({
  label,
  query,
  input,
  columns,
  onOpen,
  selected,
  rowHeight = 34,
  empty,
}: TableProps<Name>): ReactNode {
  const id = useId()
  const scroller = useRef<HTMLDivElement>(null)
  const [cursor, setCursor] = useState({ index: 0, opens: false })
  const [page, setPage] = useState(0)
  const pageAt = (at: number): CallInput<Name> => ({ ...input, offset: at * PAGE, limit: PAGE * 3 }) as CallInput<Name>
  const { data, error, asked } = useQuery(query, pageAt(page), { keep: true })
  const { total = 0, rows = [] } = (data ?? {}) as Partial<Page<RowOf<Name>>>
  const firstIndex = (asked as { offset?: number } | undefined)?.offset ?? 0
  const rowAt = (index: number): RowOf<Name> | undefined => rows[index - firstIndex]

  const list = useVirtualizer({
    count: total,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 8,
    scrollMargin: HEAD_HEIGHT,
    scrollPaddingStart: HEAD_HEIGHT,
    onChange: ({ range }) => setPage(Math.max(0, Math.floor((range?.startIndex ?? 0) / PAGE - 0.5))),
  })

  // The row under the cursor opens once it has arrived, and a detail pane is never left empty.
  const due = cursor.opens || selected === null ? rowAt(cursor.index) : undefined
  const openDue = useEffectEvent(() => {
    if (!due) return
    setCursor({ index: cursor.index, opens: false })
    onOpen(due)
  })
  useEffect(() => openDue(), [due?.id])

  // The cursor follows a row that was opened from outside the list.
  const openAt = rows.findIndex((row) => row.id === selected)
  const openIndex = openAt < 0 ? null : openAt + firstIndex
  const follow = useEffectEvent(() => {
    if (openIndex === null || openIndex === cursor.index || cursor.opens) return
    setCursor({ index: openIndex, opens: false })
    list.scrollToIndex(openIndex)
  })
  useEffect(() => follow(), [openIndex])

  const hasRows = total > 0
  useEffect(() => {
    if (!hasRows) return
    offerFocus(scroller.current)
    // The launch benchmark reads this mark.
    performance.mark('rows')
  }, [hasRows])

  function onKeyDown(event: KeyboardEvent): void {
    if (event.target !== event.currentTarget) return
    const step = { ArrowDown: 1, ArrowUp: -1, PageDown: 15, PageUp: -15, End: total, Home: -total, Enter: 0 }[event.key]
    if (step === undefined) return
    event.preventDefault()
    const index = Math.max(0, Math.min(total - 1, cursor.index + step))
    setCursor({ index, opens: step === 0 || selected !== undefined })
    list.scrollToIndex(index)
  }

  if (error)
    return (
      <div className="padded">
        <ErrorText error={error} />
      </div>
    )
  if (data && total === 0) return empty
  const items = list.getVirtualItems()
  const align = (column: Column<RowOf<Name>>): string | undefined => (column.numeric ? 'numeric' : undefined)
  return (
    <div
      ref={scroller}
      className="data-table"
      style={{ '--columns': columns.map(({ width }) => width ?? 'minmax(0, 1fr)').join(' ') } as CSSProperties}
      role="grid"
      aria-label={label}
      aria-rowcount={total + 1}
      aria-activedescendant={items.some(({ index }) => index === cursor.index) ? `${id}-${cursor.index}` : undefined}
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      <div className="head" role="row">
        {columns.map((column) => (
          <div key={column.title} role="columnheader" className={align(column)}>
            {column.title}
          </div>
        ))}
      </div>
      <div className="body" role="rowgroup" style={{ height: list.getTotalSize() }}>
        {items.map(({ index, start }) => {
          const row = rowAt(index)
          return (
            // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/interactive-supports-focus -- the grid takes the keys
            <div
              key={index}
              id={`${id}-${index}`}
              role="row"
              aria-rowindex={index + 2}
              aria-selected={selected === undefined ? undefined : row?.id === selected}
              className={index === cursor.index ? 'cursor' : undefined}
              style={{ top: start - HEAD_HEIGHT, height: rowHeight }}
              onClick={() => setCursor({ index, opens: true })}
            >
              {columns.map((column) => (
                <div key={column.title} role="gridcell" className={align(column)} onPointerEnter={titleIfCut}>
                  {row && column.cell(row)}
                </div>
              ))}
            </div>
          )
        })}
      </div>
    </div>
  )
}
