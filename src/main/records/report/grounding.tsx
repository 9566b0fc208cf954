import type { ReactNode } from 'react'
import { breakdown, capitalise, count, list, number, percent, words } from '../../../shared/format'
import {
  type AnswerRow,
  type GroundingResults,
  REASONS,
  type Verdict,
  VERDICTS,
} from '../../../shared/grounding-results'
import { describeProfile, type SourceName } from '../../../shared/search'
import { MOST_UNSETTLED } from '../../grounding/guards/outcome'
import type { Spec } from '../../grounding/spec'
import type { Facts, Reported, ReportParts } from '../kinds/presentation'
import {
  checkColumns,
  type Checked,
  excerpt,
  FactList,
  isPrompted,
  PLOT_KEY,
  Rates,
  Section,
  Stats,
  Table,
  utc,
  Withheld,
} from './parts'

type Props = Omit<Reported<Spec, GroundingResults, AnswerRow>, 'about'>

const VERDICT_MEANINGS: Record<Verdict, string> = {
  made_up: 'A statement in the answer that the fragments do not back',
  not_made_up: 'Its claims are backed by quotes from the fragments',
  no_evidence: 'The search gave nothing, so the judge was not asked about invention',
  discarded: 'The judge’s verdict failed a check made by code',
  unjudged: 'The judge gave no verdict',
  out_of_window: 'Too far in time from the base, or undated',
}

const SEARCHES: Record<SourceName, string> = {
  logged: 'The fragments that the bot logged',
  snapshot: 'A search of a snapshot of the base',
  http: 'The bot’s own search',
}

const BASE_TIMES: Record<GroundingResults['kb_time_from'], string> = {
  analyst: 'as the analyst stated',
  import: 'when the snapshot was imported',
  query: 'the latest query',
  conversations: 'the latest conversation, since logged fragments date from their chats',
}

const METHOD = [
  'Each answer is judged against the fragments that a search for the customer’s question gave, never against the whole base.',
  'An empty or failed search is “no evidence”. Code sets that, whatever the judge replies, and the judge is then asked only about resolution, handoff and tone.',
  '“Made up” must name words that are in the answer. “Not made up” must back its claims with quotes that are in the fragments, and does not stand if the answer has a figure that is found nowhere. Any other verdict is discarded.',
  'The invention rate is “made up” over “made up” and “not made up”. Intervals are 95% Wilson intervals over answers. Answers of one conversation are not independent, so the true uncertainty may be wider.',
  'One made-up answer against the bot’s own search rejects the run, as does one that the analyst confirms. It is inconclusive while such answers against a stand-in search await review, when nothing was judged, or when over a tenth of the answers with evidence are discarded or unjudged.',
]

const baseTime = ({ kb_time, kb_time_from }: GroundingResults): string =>
  kb_time ? `${utc(kb_time)}: ${BASE_TIMES[kb_time_from]}` : 'Unknown: the conversations have no time'

type Check = Checked & { id: string; of: string }

/** Only an answer that was made up rejects a run, and one that awaits review leaves it open. */
export function groundingChecks(results: GroundingResults): Check[] {
  const { outcome, verdicts, invention_rate: invented, unsettled_rate: unsettled } = results
  return [
    {
      id: 'made_up',
      rate: invented,
      of: 'judged answers',
      limit: 0,
      outcome: outcome === 'rejected' || verdicts.made_up > 0 ? outcome : invented.n === 0 ? null : 'not_rejected',
    },
    {
      id: 'discarded_or_unjudged',
      rate: unsettled,
      of: 'answers with evidence',
      limit: MOST_UNSETTLED,
      outcome: unsettled.rate === null ? null : unsettled.rate > MOST_UNSETTLED ? 'inconclusive' : 'not_rejected',
    },
  ]
}

function Summary({ results }: Pick<Props, 'results'>): ReactNode {
  const { verdicts, total, invention_rate, unsettled_rate, reviews, search } = results
  return (
    <>
      <Stats
        stats={[
          [
            'Invention rate',
            percent(invention_rate.rate),
            `${number(verdicts.made_up)} of ${number(invention_rate.n)} judged${unsettled_rate.hits > 0 ? `; ${number(unsettled_rate.hits)} more had no verdict` : ''}`,
          ],
          [
            'Discard rate',
            percent(unsettled_rate.n === 0 ? null : verdicts.discarded / unsettled_rate.n),
            `${number(verdicts.discarded)} of ${number(unsettled_rate.n)} with evidence`,
          ],
          ['No evidence', number(verdicts.no_evidence), 'never held against the bot'],
          ['Answers', number(total), `in ${count(results.conversations, 'conversation')}`],
        ]}
      />
      <section>
        <Table
          items={groundingChecks(results)}
          rowClass={({ outcome }) => outcome ?? ''}
          columns={[
            ['Check', ({ id }) => <strong>{capitalise(words(id))}</strong>, 'lead'],
            ...checkColumns<Check>('Answers'),
          ]}
        />
        <p className="muted">{PLOT_KEY}</p>
      </section>
      <FactList
        facts={{
          Search: `${SEARCHES[search.source]}${search.stand_in ? ', standing in for the bot’s own' : ''}`,
          'The base was queried': baseTime(results),
          'The analyst’s rulings': breakdown(reviews),
        }}
      />
    </>
  )
}

const Verdicts = ({ results: { verdicts, no_evidence, grades } }: Pick<Props, 'results'>): ReactNode => (
  <Section title="Verdicts">
    <Table
      items={[...VERDICTS]}
      columns={[
        ['Verdict', (verdict) => capitalise(words(verdict))],
        ['Meaning', (verdict) => VERDICT_MEANINGS[verdict]],
        ['Answers', (verdict) => number(verdicts[verdict]), 'number'],
      ]}
    />
    {grades.resolved.n > 0 && (
      <Rates title="Conduct" unit="Answers" rates={[{ name: 'Resolved the question', rate: grades.resolved }]} />
    )}
    <FactList
      facts={{
        'No evidence': breakdown(no_evidence),
        Handoff: breakdown(grades.handoff),
        Tone: breakdown(grades.tone),
      }}
    />
  </Section>
)

const Answer = ({ question, statements, reason, review }: AnswerRow): ReactNode => (
  <>
    <p className="muted">{excerpt(question)}</p>
    {reason && <p>{REASONS[reason]}.</p>}
    {statements.length > 0 && <p>{excerpt(statements.map((statement) => `“${statement}”`).join(' '))}</p>}
    {review && <strong>The analyst {review.decision} it.</strong>}
  </>
)

const Answers = ({ title, verdict, results, detail }: Props & { title: string; verdict: Verdict }): ReactNode =>
  results.verdicts[verdict] > 0 && (
    <Section title={title}>
      {detail ? (
        <Table
          items={detail.rows.filter((row) => row.verdict === verdict)}
          columns={[
            ['Answer', ({ id }) => excerpt(id), 'name'],
            ['The question, and what is held against the answer', Answer, 'text'],
          ]}
        />
      ) : (
        <Withheld what="The answers" />
      )}
    </Section>
  )

const Gaps = ({ results: { gaps }, detail }: Props): ReactNode =>
  gaps.length > 0 && (
    <Section
      title="Gaps in the base"
      note="Questions for which the search found nothing. They are not the bot’s fault."
    >
      {detail ? (
        <Table
          items={gaps}
          columns={[
            ['Question', ({ question }) => excerpt(question), 'text'],
            ['Times asked', (gap) => number(gap.count), 'number'],
            ['Conversations', ({ conversations }) => number(conversations), 'number'],
          ]}
        />
      ) : (
        <Withheld what={`The questions of ${count(gaps.length, 'gap')}`} />
      )}
    </Section>
  )

const Evaluator = ({ results: { evaluator }, detail }: Props): ReactNode =>
  evaluator && (
    <Section title="The earlier evaluator">
      {detail && <p>{evaluator.headline}</p>}
      <Rates
        title="Its invention rate"
        unit="Answers"
        rates={[
          { name: 'As it reported', rate: evaluator.rate_before },
          { name: 'Over answers that had fragments', rate: evaluator.rate_after },
        ]}
      />
      <FactList facts={{ 'Its “made up” verdicts': breakdown(evaluator.made_up) }} />
    </Section>
  )

const Reviews = ({ detail }: Pick<Props, 'detail'>): ReactNode =>
  detail &&
  detail.material.reviews.length > 0 && (
    <Section title="The analyst’s rulings" note="Each is an input to the outcome. The last on an answer holds.">
      <Table
        items={detail.material.reviews}
        columns={[
          ['Answer', ({ subject }) => subject, 'text'],
          ['Ruling', ({ decision }) => decision],
          ['Reason', ({ reason }) => reason, 'text'],
          ['When', ({ at }) => utc(at), 'tight'],
        ]}
      />
    </Section>
  )

function provenance({ results, detail }: Props): Facts {
  const { source, message, profile, snapshot, overlap } = results.search
  return {
    Server: detail?.material.spec.judge.baseUrl,
    Search: detail ? message : SEARCHES[source],
    'Search profile': source !== 'logged' && describeProfile(profile),
    'Overlap with logged fragments':
      overlap && `${number(overlap.hits)} of ${number(overlap.n)}, ${percent(overlap.rate)}`,
    Snapshot: snapshot && list([count(snapshot.articles, 'article'), count(snapshot.fragments, 'fragment')]),
    'SHA-256 of the snapshot': snapshot && <code>{snapshot.hash}</code>,
    'The base was queried': baseTime(results),
    Window: count(results.window_days, 'day'),
    'Time given to undated chats': results.stated_time && utc(results.stated_time),
  }
}

function notMeasured({ verdicts }: GroundingResults): string[] {
  const unmeasured = verdicts.no_evidence + verdicts.out_of_window + verdicts.discarded + verdicts.unjudged
  return [
    'Whether the knowledge base itself is right.',
    'How often this judge errs. Code checked its quotes, and not its reading of them.',
    ...(unmeasured > 0
      ? [`Whether anything was made up in the ${count(unmeasured, 'answer')} with no standing verdict.`]
      : []),
  ]
}

export function groundingReport({ results, detail }: Props): ReportParts {
  const spec = detail?.material.spec
  return {
    summary: <Summary results={results} />,
    biases: results.caveats,
    notMeasured: notMeasured(results),
    sections: (
      <>
        <Verdicts results={results} />
        <Answers title="Answers that were made up" verdict="made_up" results={results} detail={detail} />
        <Answers title="Discarded verdicts" verdict="discarded" results={results} detail={detail} />
        <Reviews detail={detail} />
        <Gaps results={results} detail={detail} />
        <Evaluator results={results} detail={detail} />
      </>
    ),
    method: METHOD,
    provenance: provenance({ results, detail }),
    appendix: spec && isPrompted(spec.judge) && (
      <Section title="The judge’s prompts">
        <h3>With fragments</h3>
        <pre>{spec.prompts.with_fragments}</pre>
        <h3>Without fragments</h3>
        <pre>{spec.prompts.without_fragments}</pre>
      </Section>
    ),
  }
}
