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
import { count, list, number, percent } from '../../../shared/format'
import { OUTCOMES } from '../../../shared/outcome'
import type { Span } from '../../../shared/quotes'
import { short } from '../../../shared/record-words'
import type { CheckSpec } from '../../dossiers/kind'
import { rate } from '../../statistics/intervals'
import { textAt } from '../../text/spans'
import type { Detail, Reported, ReportParts } from '../kinds/presentation'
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

type Props = Detail<CheckSpec, DossierRow>
type Listed = Finding & { row: DossierRow; reason?: string }

const CONTEXT = 90

/** A finding, marked within a little of its line. */
function Passage({ text, span }: { text: string; span: Span }): ReactNode {
  const before = text
    .slice(Math.max(0, span.start - CONTEXT), span.start)
    .split('\n')
    .at(-1)!
  const after = text.slice(span.end, span.end + CONTEXT).split('\n')[0]!
  // Half a figure would read as another figure, so the line is cut at spaces.
  return (
    <p>
      {before.length < CONTEXT ? before : before.replace(/^\S*/, '…')}
      <mark>{excerpt(textAt(text, span))}</mark>
      {after.length < CONTEXT ? after : after.replace(/\S*$/, '…')}
    </p>
  )
}

const FINDING_LISTS = {
  findings: 'Findings that stand',
  disclosed: 'Disclosed as unsupported',
  mistaken: 'Marked mistaken',
}

function Findings({ material, rows, of }: Props & { of: keyof typeof FINDING_LISTS }): ReactNode {
  const listed: Listed[] = rows.flatMap((row) => row[of].map((finding) => ({ ...finding, row })))
  const describe = ({ row, message, reason, ...span }: Listed): ReactNode => (
    <>
      <Passage text={material.text(material.spec.dossiers[row.position]!.text)} span={span} />
      <p className="muted">{excerpt(message)}</p>
      {reason && <p>The analyst: {reason}</p>}
    </>
  )
  return (
    listed.length > 0 && (
      <Section title={FINDING_LISTS[of]}>
        <Table
          items={listed}
          columns={[
            ['Dossier, rule', ({ row, rule }) => `${row.id}, ${RULE_LABELS[rule].toLowerCase()}`, 'name'],
            ['Finding', describe, 'text'],
          ]}
        />
      </Section>
    )
  )
}

const Dossiers = ({ material, rows }: Props): ReactNode => (
  <Section title="Dossiers">
    <Table
      items={OUTCOMES.flatMap((outcome) => rows.filter((row) => row.outcome === outcome))}
      columns={[
        ['Dossier', ({ id }) => id, 'text'],
        ['SHA-256', ({ position }) => <code>{short(material.spec.dossiers[position]!.text)}</code>, 'tight'],
        ['Evidence', ({ evidence }) => evidence ?? 'None', 'text'],
        ['Figures traced', ({ figures }) => `${number(figures.traced)} of ${number(figures.total)}`, 'number'],
        ['Findings', ({ findings }) => number(findings.length), 'number'],
        ['Outcome', ({ outcome }) => <OutcomeText outcome={outcome} />, 'tight'],
      ]}
    />
  </Section>
)

function Axes({ rows }: Props): ReactNode {
  const axes = rows.flatMap(({ id, axes: own }) => own.map((axis, at) => ({ ...axis, dossier: at === 0 && id })))
  return (
    axes.length > 0 && (
      <Section title="The evidence">
        <Table
          items={axes}
          rowClass={({ dossier }) => (dossier ? '' : 'continued')}
          columns={[
            ['Dossier', ({ dossier }) => dossier, 'name'],
            ['Axis and query', ({ name, query }) => excerpt(query ? `${name}: ${query}` : name), 'text'],
            ['Records', axisCount, 'number'],
            ['State', ({ state, state_from }) => AXIS_STATE_LABELS[state] + STATE_SOURCES[state_from], 'name'],
          ]}
        />
      </Section>
    )
  )
}

export const checkReport = ({ results, detail }: Reported<CheckSpec, CheckResults, DossierRow>): ReportParts => ({
  summary: <Summary results={results} />,
  biases: results.caveats,
  notMeasured: NOT_MEASURED,
  sections: detail ? (
    <>
      <Dossiers {...detail} />
      <Findings {...detail} of="findings" />
      <Findings {...detail} of="disclosed" />
      <Findings {...detail} of="mistaken" />
      <Axes {...detail} />
    </>
  ) : (
    <Section title="Dossiers">
      <Withheld what="Their names, findings and evidence" />
    </Section>
  ),
  method: METHOD,
  provenance: { 'The workspace’s own patterns': detail && list(detail.material.spec.patterns) },
})
