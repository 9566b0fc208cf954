import type { QuoteClass, Span } from '../../shared/quotes'
import { indexOfWhole } from './boundaries'
import { Haystack } from './haystack'
import { nearMissFinder } from './near-miss'
import { type Form, LINE_END_HYPHEN, normalise, normaliseTraced } from './normalise'

const SHORTEST_QUOTE = 12
/** After a line-end hyphen, emphasis or an invisible character, only the joined form shows whether a word goes on. */
const MAY_HIDE_A_WORD = /(?:[-‐‑\u00ad] |[*\p{Cf}])$/u

/** A text that quotes are looked for in. Each of its normal forms is worked out once, when first needed. */
export class Source {
  readonly text: string
  readonly #forms: Partial<Record<Form, Haystack>> = {}
  readonly #traced: Partial<Record<Form, ReturnType<typeof normaliseTraced>>> = {}
  #looseForms: Form[] | undefined

  constructor(text: string) {
    this.text = text
  }

  form(form: Form): string {
    return this.haystack(form).text
  }

  haystack(form: Form): Haystack {
    return (this.#forms[form] ??= new Haystack(normalise(this.text, form).trim()))
  }

  /** The forms in which typography is forgiven. */
  get looseForms(): Form[] {
    return (this.#looseForms ??= this.text.search(LINE_END_HYPHEN) < 0 ? ['joined'] : ['joined', 'hyphenated'])
  }

  /** Where `find` finds something in one form, as positions in the original text. */
  spanOf(form: Form, find: (normalised: string) => Span | null): Span | null {
    const { text, origins } = (this.#traced[form] ??= normaliseTraced(this.text, form))
    const span = find(text)
    return span && { start: origins[span.start]!, end: origins[span.end]! }
  }
}

function holds(source: Source, quote: Source, form: Form): boolean {
  const part = quote.form(form)
  const haystack = source.haystack(form)
  if (part.length < SHORTEST_QUOTE) return part !== '' && part === haystack.text
  const start = haystack.mayHold(part) ? indexOfWhole(haystack.text, part) : -1
  if (start < 0 || form !== 'plain' || !MAY_HIDE_A_WORD.test(haystack.text.slice(Math.max(0, start - 2), start)))
    return start >= 0
  return !source.form('joined').includes(quote.form('joined')) || holds(source, quote, 'joined')
}

const holdsLoosely = (source: Source, quote: Source): boolean =>
  source.looseForms.some((form) => holds(source, quote, form))

export const contains = (source: Source, quote: Source): boolean =>
  holds(source, quote, 'plain') || holdsLoosely(source, quote)

/** A quote's class, given the sources that it may come from and the others that the judge was shown. */
export function classifyQuote(quote: Source, named: Source[], others: Source[] = []): QuoteClass {
  if (named.some((source) => holds(source, quote, 'plain'))) return 'verified'
  if (named.some((source) => holdsLoosely(source, quote))) return 'typography'
  if (others.some((source) => contains(source, quote))) return 'wrong_document'
  const loose = quote.form('joined')
  if (loose.length < SHORTEST_QUOTE) return 'too_short'
  const findIn = nearMissFinder(loose)
  return [...named, ...others].some((source) => findIn(source.haystack('joined'))) ? 'altered' : 'absent'
}

export const isKept = (quoteClass: QuoteClass, strict = false): boolean =>
  quoteClass === 'verified' || (quoteClass === 'typography' && !strict)

/** Where a quote stands in a source, for highlighting. */
export function locateQuote(source: Source, quote: Source): Span | null {
  const form = (['plain', ...source.looseForms] as const).find((candidate) => holds(source, quote, candidate))
  if (!form) return null
  const part = quote.form(form)
  return source.spanOf(form, (text) => {
    const start = indexOfWhole(text, part)
    return start < 0 ? null : { start, end: start + part.length }
  })
}

/** The passage that an altered quote is closest to. Similarity is only ever shown; it never keeps a quote. */
export const closestPassage = (source: Source, quote: Source): Span | null =>
  source.spanOf('joined', (text) => nearMissFinder(quote.form('joined'))(new Haystack(text)))
