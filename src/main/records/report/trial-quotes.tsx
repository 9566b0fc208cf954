import type { ReactNode } from 'react'
import type { QuoteClass } from '../../../shared/quotes'
import type { PairRow } from '../../../shared/trial-results'
import { QUOTE_WORDS } from '../../../shared/trial-wording'
import type { TrialSpec } from '../../../shared/trials'
import { findQuote } from '../../trials/detail'
import { callReader } from '../../trials/read-calls'
import { pairShower } from '../../trials/shown'
import type { Detail } from '../kinds/presentation'
import { excerpt, Section, Table, Withheld } from './parts'

const MOST_QUOTES = 30

interface Discarded {
  pair: string
  criterion: string
  class: QuoteClass
  quote: string
  /** For an altered quote, what the document says. */
  passage: string | null
}

/** Distinct quotes, shared out among the first pairs that have any, so that one pair cannot fill the list. */
function selectQuotes({ material, rows }: Detail<TrialSpec, PairRow>): Discarded[] {
  const [show, read] = [pairShower(material), callReader(material)]
  const pairs = rows.filter(({ criteria }) => criteria.some(({ discarded }) => discarded > 0)).slice(0, MOST_QUOTES)
  return pairs.flatMap(({ id, position }) => {
    const shown = show(position)
    const scores = read(position, shown).flatMap((call) => call.scores.filter(({ kept }) => !kept))
    const distinct = [...Map.groupBy(scores, ({ quote }) => quote!.source.text).values()].map(([first]) => first!)
    return distinct.slice(0, Math.floor(MOST_QUOTES / pairs.length)).map(({ criterion, quote }) => {
      const found = quote!.class === 'altered' ? findQuote(quote!, shown.sources) : null
      const passage = found && shown.sources[found.source]!.text.slice(found.start, found.end)
      return { pair: id, criterion, class: quote!.class, quote: quote!.source.text, passage }
    })
  })
}

const Quote = ({ quote, passage }: Discarded): ReactNode => (
  <>
    {quote.trim() ? <p>“{excerpt(quote)}”</p> : <p className="muted">No quote was given.</p>}
    {passage && <p className="muted">The document says: “{excerpt(passage)}”</p>}
  </>
)

export const DiscardedQuotes = ({
  total,
  detail,
}: {
  total: number
  detail: Detail<TrialSpec, PairRow> | null
}): ReactNode =>
  total > 0 && (
    <Section title="Discarded quotes">
      {detail ? (
        <Table
          items={selectQuotes(detail)}
          total={total}
          columns={[
            ['Pair, criterion', ({ pair, criterion }) => excerpt(`${pair}, ${criterion}`), 'name'],
            ['Class', (discarded) => QUOTE_WORDS[discarded.class].title, 'tight'],
            ['What the judge quoted', Quote, 'text'],
          ]}
        />
      ) : (
        <Withheld what="The quotes" />
      )}
    </Section>
  )
