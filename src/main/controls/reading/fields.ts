import { parseEvidence } from '../../dossiers/evidence/evidence'
import { pathTo } from '../../dossiers/evidence/json'
import { isRecord } from '../../import/json'
import type { JsonObject } from '../../text/reply-json'

/** One value of the evidence, or the length of one of its lists. */
export interface Field {
  /** As a trace gives it. */
  path: string
  /** The name of the field, or of the list that the value is in. */
  key: string
  value: string | number | boolean
  record: JsonObject
}

export function readFields(evidence: string): Field[] {
  const fields: Field[] = []
  function visit(value: unknown, path: string, key: string, record: JsonObject): void {
    if (Array.isArray(value)) {
      fields.push({ path: `${path}.length`, key, value: value.length, record })
      for (const [at, item] of value.entries()) visit(item, pathTo(path, at), key, record)
    } else if (isRecord(value)) {
      for (const [name, item] of Object.entries(value)) visit(item, pathTo(path, name), name, value)
    } else if (value !== null) fields.push({ path, key, value: value as Field['value'], record })
  }
  visit(parseEvidence(evidence), '$', '', {})
  return fields
}

const MOST_LINES = 8
const LONGEST_LINE = 160

/** A field among the plain values of its record, for a reviewer to read. */
export function showField({ path, key, value, record }: Field): string {
  const line = (name: string, shown: unknown): string => `${name}: ${JSON.stringify(shown)}`.slice(0, LONGEST_LINE)
  const others = Object.entries(record).filter(([name, other]) => name !== key && typeof other !== 'object')
  return [line(path, value), ...others.slice(0, MOST_LINES).map(([name, other]) => `  ${line(name, other)}`)].join('\n')
}
