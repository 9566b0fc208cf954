import type { ReactNode } from 'react'
import { breakdown, count, list, number } from '../../../shared/format'
import { LIMIT_LINE, OUTCOME_LABELS } from '../../../shared/outcome'
import { DECISION_LABELS, KIND_LABELS, REPORT_POLICY, short } from '../../../shared/record-words'
import type { Facts, Reported, ReportParts } from '../kinds/presentation'
import { Bullets, FactList, OutcomeText, Section, Table, utc } from './parts'
import styles from './report.css?raw'

type About = Reported['about']

/** Printed in the margins, so that no page travels without them. */
const margins = (isDraft: boolean): string => `@page {
  @bottom-left { content: "${LIMIT_LINE}"; color: #5e5f66; font: 7pt sans-serif; }
  @top-right { content: "${isDraft ? 'DRAFT · NOT SIGNED' : ''}"; color: #825200; font: bold 7pt sans-serif; }
}
@page :first { @top-right { content: none; } }`

function SignOff({ about: { sign_off, notes } }: { about: About }): ReactNode {
  if (!sign_off) {
    return (
      <p className="sign-off inconclusive">
        <strong className="toned">Draft.</strong> Nobody has signed this report, and it can still change.
      </p>
    )
  }
  const { decision, reason, analyst, signed_at, replaces } = sign_off
  return (
    <div className="sign-off">
      <h2>Decision: {DECISION_LABELS[decision]}</h2>
      <p className="lines">{reason}</p>
      <p className="muted">
        Signed by {analyst}, {utc(signed_at)}.{notes && ' The analyst’s notes follow.'}
        {replaces.length > 0 && ` This is a correction: it replaces the record ${list(replaces.map(short))}.`}
      </p>
    </div>
  )
}

function OtherRunsLine({ about: { other_runs: runs, run } }: { about: About }): ReactNode {
  if (runs.length === 0) return run.judge && <p className="muted">The workspace held no other run of this judge.</p>
  const byOutcome = Map.groupBy(runs, ({ outcome }) => outcome ?? 'unfinished')
  const deleted = runs.filter((other) => other.deleted).length
  return (
    <p className={byOutcome.has('rejected') ? 'rejected toned' : 'muted'}>
      The workspace held {count(runs.length, 'other run')} of {run.judge ? 'this judge' : 'these inputs'}:{' '}
      {breakdown(Object.fromEntries(byOutcome.entries().map(([outcome, { length }]) => [outcome, length])))}
      {deleted > 0 && ` (${number(deleted)} since deleted)`}.
    </p>
  )
}

function FrontPage({ reported: { about, results }, parts }: { reported: Reported; parts: ReportParts }): ReactNode {
  const { run, sign_off, documents } = about
  return (
    <section className="front">
      <p className="masthead">
        <span>Voir Dire · {KIND_LABELS[run.kind]}</span>
        {sign_off ? (
          <span>Signed record{!documents && ', without the documents'}</span>
        ) : (
          <span className="inconclusive toned">Draft · not signed</span>
        )}
      </p>
      <div>
        <h1>{run.name}</h1>
        <p className="muted">{[run.judge && `Judge ${run.judge}`, utc(run.created_at)].filter(Boolean).join(' · ')}</p>
      </div>
      <div className={`banner ${results.outcome}`}>
        <h2 id="outcome">{OUTCOME_LABELS[results.outcome]}</h2>
        <p className="headline">{results.headline}</p>
        <p>
          <em>{LIMIT_LINE}</em>
        </p>
      </div>
      <SignOff about={about} />
      {parts.summary}
      <div className="sides">
        <section>
          <h3>Known biases and caveats</h3>
          {parts.biases.length > 0 ? <Bullets items={parts.biases} /> : <p>None was found or stated.</p>}
        </section>
        <section>
          <h3>Not measured</h3>
          <Bullets items={parts.notMeasured} />
        </section>
      </div>
      <OtherRunsLine about={about} />
    </section>
  )
}

const OtherRuns = ({ about: { other_runs: runs } }: { about: About }): ReactNode =>
  runs.length > 0 && (
    <Section
      title="Other runs"
      note="Newest first. Deleted runs are listed too, so that a lucky rerun cannot hide the rest."
    >
      <Table
        items={runs.toReversed()}
        columns={[
          ['Run', ({ id }) => <code>{id}</code>, 'tight'],
          ['Kind', ({ kind }) => KIND_LABELS[kind]],
          ['Started', ({ created_at }) => utc(created_at), 'tight'],
          ['Outcome', ({ outcome }) => (outcome ? <OutcomeText outcome={outcome} /> : 'Unfinished'), 'tight'],
          ['Remark', ({ deleted, opened }) => (opened ? 'From another’s record' : deleted && 'Deleted')],
        ]}
      />
    </Section>
  )

const provenanceFacts = ({ run, release, method, build, sign_off }: About, own: Facts): Facts => ({
  Run: <code>{run.id}</code>,
  Started: utc(run.created_at),
  Judge: run.judge,
  'Model, as reported': run.judge && (list(run.models) || 'None was reported'),
  ...own,
  'SHA-256 of the spec': <code>{run.spec_sha256}</code>,
  'Workspace history': sign_off && (
    <>
      At entry {number(sign_off.history.position)}, <code>{short(sign_off.history.hash)}</code>
    </>
  ),
  Software: `Voir Dire ${release}, method ${method}, build ${build}`,
})

export function Report({ reported, parts }: { reported: Reported; parts: ReportParts }): ReactNode {
  const { about, results } = reported
  return (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta httpEquiv="Content-Security-Policy" content={REPORT_POLICY} />
        <meta name="viewport" content="width=device-width" />
        <title>{`${about.sign_off ? '' : 'Draft: '}${about.run.name}: ${OUTCOME_LABELS[results.outcome]}`}</title>
        <style>{styles + margins(!about.sign_off)}</style>
      </head>
      <body>
        <main>
          <FrontPage reported={reported} parts={parts} />
          {about.notes && (
            <Section title="The analyst’s notes">
              <p className="lines">{about.notes}</p>
            </Section>
          )}
          {parts.sections}
          <OtherRuns about={about} />
          <Section title="Method">
            <Bullets items={parts.method} />
          </Section>
          <Section title="Provenance">
            <FactList facts={provenanceFacts(about, parts.provenance)} />
            {about.sign_off && (
              <p className="muted">
                This page proves nothing by itself: check the record that holds it with <code>voirdire verify</code>,
                which also shows any countersignature. A signature shows who vouches for a record. It does not prove
                that a model gave those replies, or when.
              </p>
            )}
          </Section>
          {parts.appendix}
        </main>
      </body>
    </html>
  )
}
