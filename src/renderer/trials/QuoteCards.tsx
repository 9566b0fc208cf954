import type { ReactNode } from 'react'
import { capitalise, number } from '../../shared/format'
import { describeRate } from '../../shared/IntervalPlot'
import { QUOTE_CLASSES } from '../../shared/quotes'
import type { PairRow, TrialResults } from '../../shared/trial-results'
import { DENSITY_WORDS, QUOTE_WORDS } from '../../shared/trial-wording'
import { Link } from '../components/Button'
import { Card } from '../components/Page'
import { showPairs } from './filters'
import { RateTable } from './RateTable'

export function QuoteCards({ results: { scores, discards } }: { results: TrialResults }): ReactNode {
  const { quotes } = scores
  if (!quotes || !discards) return null
  return (
    <div className="columns level">
      <Card title="Quotes" note="Each was looked for in exactly the text that the judge was shown.">
        <table className="table">
          <thead>
            <tr>
              <th>Class</th>
              <th>The quote is</th>
              <th className="numeric">Scores</th>
            </tr>
          </thead>
          <tbody>
            {QUOTE_CLASSES.map((name) => (
              <tr key={name}>
                <th scope="row" className="nowrap">
                  {QUOTE_WORDS[name].title}
                </th>
                <td className="muted">{QUOTE_WORDS[name].meaning}</td>
                <td className="numeric">
                  {quotes[name] === 0 ? (
                    0
                  ) : (
                    <Link onClick={() => showPairs(`quote:${name}`)}>{number(quotes[name])}</Link>
                  )}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
        {discards.kept_in_both.n > 0 && (
          <p>
            <Link onClick={() => showPairs('kept_in_both')}>{describeRate(discards.kept_in_both)}</Link> of kept quotes
            are in both documents, and so show no difference.
          </p>
        )}
      </Card>
      <Card title="Where quotes fail">
        <RateTable
          heading="Criterion"
          measure="Discarded"
          lines={discards.by_criterion.map(({ name, rate }) => ({
            name: capitalise(name),
            rate,
            tags: [`discards:${name}`],
          }))}
        />
        <RateTable
          heading="Identifiers in the documents"
          measure="Discarded"
          lines={discards.by_density.map(({ name, rate }) => ({
            name: DENSITY_WORDS[name as PairRow['density']],
            rate,
            tags: [`density:${name}`, 'discards'],
          }))}
        />
      </Card>
    </div>
  )
}
