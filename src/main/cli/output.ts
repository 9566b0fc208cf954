import { printable } from '../../shared/format'
import type { Outcome } from '../../shared/outcome'

export const EXIT = { done: 0, rejected: 1, usage: 2, inconclusive: 3, unfinished: 4 } as const

/** Ends a command whose run can be resumed, where not even its results so far could be stored. */
export class Interrupted extends Error {}

/** A run with no outcome yet is unfinished. */
export const exitFor = (outcome: Outcome | null): number =>
  outcome === null ? EXIT.unfinished : outcome === 'not_rejected' ? EXIT.done : EXIT[outcome]

export const print = (text: string): void => void process.stdout.write(`${printable(text)}\n`)
export const printJson = (value: unknown): void => print(JSON.stringify(value, null, 2))
export const warn = (text: string): void => void process.stderr.write(`${printable(text)}\n`)

export const oneLine = (text: string): string => text.replace(/\s+/g, ' ')

/** Lines of cells, padded into columns. */
export function columns(rows: string[][], indent = '  '): string {
  const widths: number[] = []
  for (const row of rows) for (const [at, cell] of row.entries()) widths[at] = Math.max(widths[at] ?? 0, cell.length)
  return rows.map((row) => (indent + row.map((cell, at) => cell.padEnd(widths[at]!)).join('  ')).trimEnd()).join('\n')
}
