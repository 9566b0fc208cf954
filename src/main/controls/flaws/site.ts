import type { Flaw } from '../../../shared/controls'
import type { Span } from '../../../shared/quotes'
import type { Random } from '../../statistics/random'
import { spanOfMatch } from '../edits'
import { type Field, showField } from '../reading/fields'
import type { Reading } from '../reading/reading'
import type { Statement } from '../reading/statements'

export type Planted = Omit<Flaw, 'kind'>

/** A place where a flaw might be planted. Finding sites is cheap; `plant` does the work, and may find that none fits. */
export interface Site extends Span {
  /** Sites with the same fact give the same flaws. */
  fact?: string
  /** Used only once a document's other sites are. */
  lastResort?: boolean
  plant(random: Random): Planted | null
}

/** One kind of flaw. Replacements come from `corpus`, which includes the reading itself. */
export type FindSites = (reading: Reading, corpus: Reading[]) => Site[]

export const site = ({ start, end }: Span, plant: Site['plant'], fact?: string): Site => ({ start, end, plant, fact })

export const byEvidence = (field: Field): Pick<Flaw, 'decidable_from' | 'proof'> => ({
  decidable_from: 'evidence',
  proof: showField(field),
})

/** How many other mentions are tried as proof, so that a long document takes no longer for each flaw. */
export const MOST_WITNESSES = 30

const LONGEST_PROOF = 600

export const byDocument = ({ text }: Statement): Pick<Flaw, 'decidable_from' | 'proof'> => ({
  decidable_from: 'document',
  proof: text.slice(0, LONGEST_PROOF),
})

export interface Found extends Span {
  match: RegExpExecArray
  statement: Statement
  /** The statement's text on either side, as far as matters for grammar. */
  before: string
  after: string
}

const CONTEXT = 300

/** The matches of a global pattern, outside quotations and code: those are other people's words. */
export function* findIn(statements: Statement[], pattern: RegExp): Generator<Found> {
  for (const statement of statements) {
    for (const match of statement.text.matchAll(pattern)) {
      const before = statement.text.slice(Math.max(0, match.index - CONTEXT), match.index)
      const end = match.index + match[0].length
      if (/‘[^’]*$/.test(before) || [/["“”]/, '`'].some((mark) => before.split(mark).length % 2 === 0)) continue
      yield {
        ...spanOfMatch(match, statement.start),
        match,
        statement,
        before,
        after: statement.text.slice(end, end + CONTEXT),
      }
    }
  }
}
