import { z } from 'zod'
import type { Provenance } from '../../shared/manifest'
import { KIND_LABELS } from '../../shared/record-words'
import type { Presentation } from './kinds/presentation'

export const WITHHELD = '[withheld]'

/** Every field name and enumerated value of a JSON Schema: words that are the product's, not a document's. */
function vocabularyOf(node: unknown, words: Set<unknown>): Set<unknown> {
  if (typeof node !== 'object' || node === null) return words
  const schema = node as { properties?: object; enum?: unknown; const?: unknown }
  for (const word of [...Object.keys(schema.properties ?? {}), schema.enum, schema.const].flat()) words.add(word)
  for (const child of Object.values(node)) vocabularyOf(child, words)
  return words
}

/** The product's sentences put other people's words in these marks. All from the first to the last goes. */
function withoutQuotations(sentence: string): string {
  const [start, end] = [sentence.indexOf('“'), sentence.lastIndexOf('”')]
  return start >= 0 && start < end ? sentence.slice(0, start) + WITHHELD + sentence.slice(end + 1) : sentence
}

/**
 * Results with no text from a document or a reply. It works from an allow-list, so a field that is added later is
 * withheld until someone lists it: what stays is numbers, the schema's own words, and what the kind has `kept`.
 */
export function withholdText<Results>(schema: z.ZodType, results: Results, kept: Presentation['kept']): Results {
  const vocabulary = vocabularyOf(z.toJSONSchema(schema), new Set(kept.words))
  function walk(value: unknown, path: string): unknown {
    if (typeof value === 'string' && kept.paths.includes(path)) return withoutQuotations(value)
    if (typeof value === 'string') return vocabulary.has(value) ? value : WITHHELD
    if (typeof value !== 'object' || value === null) return value
    if (Array.isArray(value)) return value.map((item) => walk(item, path))
    const fields = Object.entries(value).filter(([key]) => vocabulary.has(key))
    return Object.fromEntries(fields.map(([key, field]) => [key, walk(field, path ? `${path}.${key}` : key)]))
  }
  return walk(results, '') as Results
}

/** A run is named after its files, as is a judge that is a log or a program, and notes quote findings. */
export const withholdNames = ({ run, ...provenance }: Provenance): Provenance => ({
  ...provenance,
  run: {
    ...run,
    name: `${KIND_LABELS[run.kind]} ${run.id}`,
    judge: run.judge && run.judge.replace(/^(recorded|command):.*/s, `$1:${WITHHELD}`),
  },
  documents: false,
  notes: '',
})
