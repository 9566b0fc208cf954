import { Fragment, type ReactNode } from 'react'
import { number, percent } from '../../../shared/format'
import { IntervalPlot } from '../../../shared/IntervalPlot'
import { isServerKind, splitSpec } from '../../../shared/judge-spec'
import type { JudgeConfig } from '../../../shared/judges'
import { type Outcome, OUTCOME_LABELS } from '../../../shared/outcome'
import type { Rate } from '../../../shared/rate'
import type { Facts } from '../kinds/presentation'

/** A report is read, so its lists stop here. The exports and the record hold every row. */
const MOST_LISTED = 100
const LONGEST_EXCERPT = 400

/** In UTC, so that a report reads the same wherever it is drawn. */
export const utc = (iso: string): string => iso.replace(/T(\d\d:\d\d).*Z$/, ' $1 UTC')

export const excerpt = (text: string): string =>
  text.length > LONGEST_EXCERPT ? `${text.slice(0, LONGEST_EXCERPT).toWellFormed()}…` : text

const interval = ({ rate, low, high }: Rate): string => (rate === null ? '' : `${percent(low)} to ${percent(high)}`)

/** A built-in judge reads no prompt, and a recorded one was given its own. */
export function isPrompted({ spec }: JudgeConfig): boolean {
  const { kind } = splitSpec(spec)
  return isServerKind(kind) || kind === 'command'
}

export const Section = ({
  title,
  note,
  children,
}: {
  title: string
  note?: string
  children: ReactNode
}): ReactNode => (
  <section>
    <h2>{title}</h2>
    {note && <p className="note">{note}</p>}
    {children}
  </section>
)

export const Bullets = ({ items }: { items: string[] }): ReactNode =>
  items.length > 0 && (
    <ul>
      {items.map((item, index) => (
        <li key={index}>{item}</li>
      ))}
    </ul>
  )

export const OutcomeText = ({ outcome }: { outcome: Outcome }): ReactNode => (
  <strong className={`${outcome} toned`}>{OUTCOME_LABELS[outcome]}</strong>
)

export const Stats = ({ stats }: { stats: [label: string, value: string, note: string][] }): ReactNode => (
  <div className="stats">
    {stats.map(([label, value, note]) => (
      <p key={label}>
        {label}
        <strong>{value}</strong>
        <span className="muted">{note}</span>
      </p>
    ))}
  </div>
)

/** Names and values. Those with no value are left out. */
export const FactList = ({ facts }: { facts: Facts }): ReactNode => (
  <dl>
    {Object.entries(facts)
      .filter(([, value]) => value)
      .map(([name, value]) => (
        <Fragment key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </Fragment>
      ))}
  </dl>
)

/** A `name` and a `text` are a user's or a model's, and may break anywhere. */
export type Column<Item> = [
  title: ReactNode,
  cell: (item: Item) => ReactNode,
  style?: 'number' | 'tight' | 'lead' | 'name' | 'text' | 'plot',
]

interface TableProps<Item> {
  columns: Column<Item>[]
  items: Item[]
  /** How many there are, where `items` is only a selection. */
  total?: number
  rowClass?: (item: Item) => string
}

const SHORT_TABLE = 20

export function Table<Item>({ columns, items, total = items.length, rowClass }: TableProps<Item>): ReactNode {
  const shown = items.slice(0, MOST_LISTED)
  if (shown.length === 0) return null
  return (
    <>
      <table
        className={
          shown.length <= SHORT_TABLE && !columns.some(([, , style]) => style === 'text') ? 'short' : undefined
        }
      >
        <thead>
          <tr>
            {columns.map(([title, , style], at) => (
              <th key={at} className={style}>
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map((item, index) => (
            <tr key={index} className={rowClass?.(item)}>
              {columns.map(([, cell, style], at) => (
                <td key={at} className={style}>
                  {cell(item)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {total > shown.length && (
        <p className="muted">
          {number(shown.length)} of {number(total)} are shown. The record holds them all.
        </p>
      )}
    </>
  )
}

const SCALE = (
  <span className="scale">
    <span>0%</span>
    <span>100%</span>
  </span>
)

/** The columns of a share: its n, its plot, and the same in figures. */
export const rateColumns = <Item extends { rate: Rate; limit?: number }>(unit: string): Column<Item>[] => [
  [unit, ({ rate }) => number(rate.n), 'number'],
  [SCALE, ({ rate, limit }) => <IntervalPlot value={rate} limit={limit} />, 'plot'],
  ['Rate', ({ rate }) => (rate.rate === null ? '–' : percent(rate.rate)), 'number'],
  ['95% interval', ({ rate }) => interval(rate), 'number'],
]

export interface Checked {
  rate: Rate
  limit: number
  /** Null where this line decides nothing. */
  outcome: Outcome | null
}

/** The columns of a share that is held against a limit. */
export const checkColumns = <Item extends Checked>(unit: string): Column<Item>[] => [
  ...rateColumns<Item>(unit),
  ['Limit', ({ limit }) => percent(limit), 'number'],
  [
    'Outcome',
    ({ outcome }) => (outcome ? <OutcomeText outcome={outcome} /> : <span className="muted">–</span>),
    'tight',
  ],
]

export const PLOT_KEY = 'The dot is the rate seen, the bar its interval, and the shaded part is over the limit.'

export interface NamedRate {
  name: string
  rate: Rate
  limit?: number
}

export const Rates = ({ title, unit, rates }: { title: string; unit: string; rates: NamedRate[] }): ReactNode => (
  <Table items={rates} columns={[[title, ({ name }) => name, 'lead'], ...rateColumns<NamedRate>(unit)]} />
)

export const Withheld = ({ what }: { what: string }): ReactNode => (
  <p className="muted">{what} are withheld: this record holds no text of a document or a reply.</p>
)
