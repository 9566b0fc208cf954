import type { Span } from '../../../shared/quotes'
import type { Figure } from '../../text/figures'
import type { Identifier } from '../../text/identifiers'
import { byStart, overlapping, textAt } from '../../text/spans'
import type { Evidence } from '../evidence/evidence'
import { type Measure, measureOf } from '../evidence/measures'
import { getOrAdd } from '../evidence/model'
import type { Mention } from '../evidence/names'
import { STOP_WORDS, type Token, tokenise } from '../words'

/** A dossier's text as one body of evidence makes sense of it. Each span is worked out once, when first needed. */
export class Reading {
  readonly text: string
  readonly evidence: Evidence
  readonly figures: Figure[]
  readonly identifiers: Identifier[]
  readonly #tokens = new Map<Span, Token[]>()
  readonly #mentions = new Map<Span, Mention[]>()
  readonly #stems = new Map<Span, Set<string>>()
  readonly #measures = new Map<string, Measure>()

  constructor(text: string, evidence: Evidence, figures: Figure[], identifiers: Identifier[]) {
    this.text = text
    this.evidence = evidence
    this.figures = figures
    this.identifiers = identifiers
  }

  tokens(span: Span): Token[] {
    return getOrAdd(this.#tokens, span, () => tokenise(this.text, span))
  }

  /** The records' names in a span, in order. */
  mentions(span: Span): Mention[] {
    return getOrAdd(this.#mentions, span, () => {
      const { names } = this.evidence
      const dates = overlapping(this.figures, span).flatMap((figure) => {
        const name =
          figure.kind === 'number'
            ? undefined
            : (names.at(figure) ?? names.at({ ...figure, value: figure.alternative ?? -1 }))
        return name ? [{ start: figure.start, end: figure.end, name }] : []
      })
      const spelled = names.find(this.tokens(span))
      if (dates.length === 0) return spelled
      return [...dates, ...spelled.filter((mention) => overlapping(dates, mention).length === 0)].sort(byStart)
    })
  }

  /** For each word that says something, the stems that it may stand for. */
  meanings(tokens: Token[]): string[][] {
    return tokens.filter(({ lower }) => !STOP_WORDS.has(lower)).map(({ lower }) => this.evidence.meanings(lower))
  }

  /** Whether a word, as it stands, is in the name of a field. */
  isFieldWord({ lower }: Token): boolean {
    return this.evidence.columnsCalled(this.evidence.meanings(lower)[0]!).length > 0
  }

  /** Whether any of some words could stand for a field's name. */
  namesField(meanings: string[][]): boolean {
    return meanings.flat().some((word) => this.evidence.columnsCalled(word).length > 0)
  }

  stemsOf(tokens: Token[]): Set<string> {
    const stems = new Set<string>()
    for (const meanings of this.meanings(tokens)) for (const stem of meanings) stems.add(stem)
    return stems
  }

  stems(span: Span): Set<string> {
    return getOrAdd(this.#stems, span, () => this.stemsOf(this.tokens(span)))
  }

  /** Whether the words just before a span match a pattern that ends in `$`. */
  follows(pattern: RegExp, { start }: Span): boolean {
    return pattern.test(this.text.slice(Math.max(0, start - 48), start))
  }

  /** The unit and scale that a table's header gives. */
  measure(cell: Span): Measure {
    const header = textAt(this.text, cell).slice(0, 200)
    return getOrAdd(this.#measures, header, () => measureOf(header))
  }
}
