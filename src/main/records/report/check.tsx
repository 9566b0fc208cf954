import type { ReactNode } from 'react'
import {
  AXIS_STATE_LABELS,
  axisCount,
  type CheckResults,
  type DossierRow,
  type Finding,
  type Rule,
  RULE_LABELS,
  RULES,
} from '../../../shared/check-results'
import { count, number, percent } from '../../../shared/format'
import { rate } from '../../statistics/intervals'
import type { Reported, ReportParts } from '../kinds/presentation'
import { excerpt, OutcomeText, Rates, Section, Stats, Table, Withheld } from './parts'

const RULE_MEANINGS: Record<Rule, string> = {
  failed_axis: 'A claim rests on a fetch that failed or was not made, or a floor is given as a total',
  undisclosed_sampling: 'A figure from a sample comes without its sample',
  plumbing: 'The pipeline left residue in the prose',
  untraced_figure: 'A figure or identifier is not in the evidence that its sentence is about',
}

const STATE_SOURCES = { evidence: '', analyst: ', says the analyst', assumed: ', assumed' }

const METHOD = [
  'No model takes part. Code reads each dossier against the evidence that it was written from, which is grouped in axes. Each axis is measured, measured as none, truncated, not fetched or failed.',
  'A figure traces when the evidence holds its value, allowing for the stated rounding, percent against fraction, and units, in a record that its sentence, table row or heading is about. Presence elsewhere in the evidence is not enough.',
  'One standing finding rejects its dossier, and one rejected dossier rejects the check. An untraced figure stops standing once the delivered copy lists it as unsupported, and any finding once the analyst marks it mistaken, with a reason.',
  'Every figure found was checked, so the counts are exact. The 95% Wilson intervals say what similar dossiers might give. Figures of one dossier are not independent, so their interval is too narrow.',
]

const NOT_MEASURED = [
  'Whether the evidence itself is right, or complete.',
  'Claims in words that break none of the four rules, such as a wrong direction or a wrong name.',
  'What the dossiers leave out.',
]

function Summary({ results }: { results: CheckResults }): ReactNode {
  const { dossiers, figures, findings, disclosed, mistaken } = results
  return (
    <>
      <Stats
        stats={[
          [
            'Dossiers rejected',
            `${number(dossiers.rejected)} of ${number(dossiers.total)}`,
            `${number(dossiers.inconclusive)} inconclusive`,
          ],
          [
            'Figures traced',
            figures.total === 0 ? 'none checked' : percent(figures.traced / figures.total),
            `${number(figures.traced)} of ${count(figures.total, 'figure')}`,
          ],
          ['Disclosed', number(disclosed), 'listed as unsupported'],
          ['Marked mistaken', number(mistaken), 'set aside by the analyst'],
        ]}
      />
      <Table
        items={[...RULES]}
        columns={[
          ['Rule', (rule) => <strong>{RULE_LABELS[rule]}</strong>, 'tight'],
          ['Broken when', (rule) => RULE_MEANINGS[rule]],
          [
            'Findings',
            (rule) => (
              <span className={findings[rule] > 0 ? 'rejected toned' : undefined}>{number(findings[rule])}</span>
            ),
            'number',
          ],
          ['Limit', () => 0, 'number'],
        ]}
      />
      <Rates
        title="Share"
        unit="Of"
        rates={[
          { name: 'Dossiers rejected', rate: rate(dossiers.rejected, dossiers.total) },
          { name: 'Figures untraced', rate: rate(figures.total - figures.traced, figures.total) },
        ]}
      />
    </>
  )
}

type Listed = Finding & { dossier: string; reason?: string }

const FindingText = ({ text, message, reason }: Listed): ReactNode => (
  <>
    <p>“{excerpt(text)}”</p>
    <p className="muted">{excerpt(message)}</p>
    {reason && <p>The analyst: {reason}</p>}
  </>
)

function Findings({
  title,
  rows,
  of,
}: {
  title: string
  rows: DossierRow[]
  of: 'findings' | 'disclosed' | 'mistaken'
}): ReactNode {
  const listed: Listed[] = rows.flatMap((row) => row[of].map((finding) => ({ ...finding, dossier: row.id })))
  if (listed.length === 0) return null
  return (
    <Section title={title}>
      <Table
        items={listed}
        columns={[
          ['Dossier', ({ dossier }) => dossier, 'name'],
          ['Rule', ({ rule }) => RULE_LABELS[rule], 'name'],
          ['Finding', FindingText, 'text'],
        ]}
      />
    </Section>
  )
}

function Dossiers({ rows }: { rows: DossierRow[] }): ReactNode {
  const axes = rows.flatMap(({ id, axes: own }) => own.map((axis) => ({ ...axis, dossier: id })))
  return (
    <>
      <Section title="Dossiers">
        <Table
          items={rows}
          columns={[
            ['Dossier', ({ id }) => id, 'text'],
            ['Evidence', ({ evidence }) => evidence ?? 'None', 'text'],
            ['Figures traced', ({ figures }) => `${number(figures.traced)} of ${number(figures.total)}`, 'number'],
            ['Findings', ({ findings }) => number(findings.length), 'number'],
            ['Outcome', ({ outcome }) => <OutcomeText outcome={outcome} />, 'tight'],
          ]}
        />
      </Section>
      <Findings title="Findings that stand" rows={rows} of="findings" />
      <Findings title="Disclosed as unsupported" rows={rows} of="disclosed" />
      <Findings title="Marked mistaken" rows={rows} of="mistaken" />
      {axes.length > 0 && (
        <Section title="The evidence">
          <Table
            items={axes}
            columns={[
              ['Dossier', ({ dossier }) => dossier, 'name'],
              ['Axis', ({ name }) => excerpt(name), 'name'],
              ['Query', ({ query }) => query && excerpt(query), 'text'],
              ['Records', axisCount, 'number'],
              ['State', ({ state, state_from }) => AXIS_STATE_LABELS[state] + STATE_SOURCES[state_from], 'name'],
            ]}
          />
        </Section>
      )}
    </>
  )
}

export const checkReport = ({ results, detail }: Reported<unknown, CheckResults, DossierRow>): ReportParts => ({
  summary: <Summary results={results} />,
  biases: results.caveats,
  notMeasured: NOT_MEASURED,
  sections: detail ? (
    <Dossiers rows={detail.rows} />
  ) : (
    <Section title="Dossiers">
      <Withheld what="Their names, findings and evidence" />
    </Section>
  ),
  method: METHOD,
  provenance: {},
})
