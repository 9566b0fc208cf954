import type { z } from 'zod'
import { jsonOrText, parseJson } from '../json'
import { plainName } from './columns'

/** Brings a cell that is not blank to the type of its field. What cannot be brought is left for the schema to refuse. */
type Convert = (cell: unknown, where: string) => unknown

export const asText = (cell: unknown): string =>
  typeof cell === 'string' ? cell : typeof cell === 'object' ? JSON.stringify(cell, null, 2) : JSON.stringify(cell)

const fromText =
  (convert: (text: string, where: string) => unknown): Convert =>
  (cell, where) =>
    typeof cell === 'string' ? convert(cell, where) : cell

const BOOLEANS = new Map(Object.entries({ true: true, yes: true, 1: true, false: false, no: false, 0: false }))

export function converterFor(schema: z.core.$ZodType, field: string): Convert {
  const { def } = (schema as z.core.$ZodTypes)._zod
  if ('innerType' in def) return converterFor(def.innerType, field)
  switch (def.type) {
    case 'pipe':
      return converterFor(def.in, field)
    case 'string':
      return asText
    case 'number':
      return fromText((text) => (Number.isFinite(Number(text)) ? Number(text) : text))
    case 'boolean':
      return (cell) => BOOLEANS.get(plainName(asText(cell))) ?? cell
    case 'enum': {
      const options = new Map(Object.values(def.entries).map((option) => [plainName(String(option)), option]))
      return fromText((text) => options.get(plainName(text)) ?? text)
    }
    case 'array':
    case 'object':
    case 'record':
      return fromText((text, where) => parseJson(text, `${where}: “${field}”`))
    default:
      return fromText(jsonOrText)
  }
}
