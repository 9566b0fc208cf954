import { type Command, InvalidArgumentError } from 'commander'
import type { Mapping } from '../../shared/tables'

export interface MapOptions {
  map?: Mapping
}

/** Takes `left=Answer A`, or several such with commas between them. */
export function asMapping(value: string, earlier: Mapping = {}): Mapping {
  const entries = value.split(/,(?=\s*\w+\s*=)/).map((entry) => {
    const [, field, column = ''] = /^\s*(\w+)\s*=(.*)$/.exec(entry) ?? []
    if (!field) throw new InvalidArgumentError('Write it as field=column.')
    return [field, column.trim()] as const
  })
  return { ...earlier, ...Object.fromEntries(entries) }
}

/** The option of every command that reads a table. */
export const withMapOption = (command: Command): Command =>
  command.option('--map <field=column>', 'read a field from a column of another name (may be repeated)', asMapping)
