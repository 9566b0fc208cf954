import { Download, RotateCw, Send } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { type CheckResults, RULE_LABELS, RULES } from '../../shared/check-results'
import type { DossierSummary } from '../../shared/dossiers'
import { number } from '../../shared/format'
import { OUTCOME_LABELS, OUTCOMES } from '../../shared/outcome'
import { OutcomeBadge, OutcomeBanner } from '../components/Badge'
import { Button } from '../components/Button'
import { type Column, DataTable } from '../components/DataTable'
import { Empty } from '../components/Empty'
import { SearchBox, Select } from '../components/Field'
import { Stat } from '../components/Stat'
import { RunPage } from '../runs/RunPage'
import { call } from '../state/engine'
import { saveFile } from '../state/files'
import { attempt } from '../state/notices'
import { useQuery } from '../state/query'
import { navigate, setParams, useParams } from '../state/route'
import { DeliverDialog } from './DeliverDialog'

const FILTERS: [tag: string, label: string][] = [
  ['', 'All dossiers'],
  ...OUTCOMES.map((outcome): [string, string] => [outcome, OUTCOME_LABELS[outcome]]),
  ...Object.entries(RULE_LABELS),
  ['disclosed', 'With disclosed figures'],
  ['mistaken', 'With findings marked mistaken'],
  ['no_evidence', 'Without evidence'],
]

const SHORT_LABELS = {
  failed_axis: 'Failed axis',
  undisclosed_sampling: 'Sampling',
  plumbing: 'Plumbing',
  untraced_figure: 'Untraced',
}

const tally = (n: number): ReactNode => (n > 0 ? <strong>{number(n)}</strong> : <span className="muted">0</span>)

const COLUMNS: Column<DossierSummary>[] = [
  { title: 'Dossier', cell: (row) => row.id },
  { title: 'Outcome', width: '120px', cell: (row) => <OutcomeBadge outcome={row.outcome} /> },
  {
    title: 'Figures traced',
    width: '110px',
    numeric: true,
    cell: ({ evidence, figures }) =>
      evidence === null ? (
        <span className="muted">no evidence</span>
      ) : (
        `${number(figures.traced)} of ${number(figures.total)}`
      ),
  },
  ...RULES.map((rule) => ({
    title: SHORT_LABELS[rule],
    width: '76px',
    numeric: true,
    cell: (row: DossierSummary) => tally(row.findings[rule]),
  })),
  { title: 'Set aside', width: '76px', numeric: true, cell: (row) => tally(row.setAside) },
]

function Totals({ results, tag }: { results: CheckResults; tag: string }): ReactNode {
  const opening = (chosen: string): { pressed: boolean; onClick: () => void } => ({
    pressed: tag === chosen,
    onClick: () => setParams({ tag: tag === chosen ? undefined : chosen }),
  })
  return (
    <div className="stats">
      {RULES.map((rule) => (
        <Stat
          key={rule}
          label={RULE_LABELS[rule]}
          value={number(results.findings[rule])}
          tone={results.findings[rule] > 0 ? 'red' : undefined}
          {...opening(rule)}
        />
      ))}
      <Stat label="Disclosed" value={number(results.disclosed)} {...opening('disclosed')} />
      <Stat label="Marked mistaken" value={number(results.mistaken)} {...opening('mistaken')} />
    </div>
  )
}

/** A check's outcome, and the table of its dossiers. */
export function CheckPage({ run }: { run: string }): ReactNode {
  const { data: results } = useQuery('checks.results', { run })
  const { tag = '', search = '' } = useParams()
  const [isDelivering, setDelivering] = useState(false)
  const again = async (): Promise<void> => navigate('dossiers', { run: await call('checks.again', { run }) })
  const exportFindings = (): Promise<boolean> =>
    saveFile({ title: 'Export findings', name: 'findings.csv', extensions: ['csv'] }, (path) =>
      call('checks.exportFindings', { run, path }),
    )

  return (
    <RunPage run={run}>
      {() =>
        results && (
          <>
            <div className="padded stack">
              <OutcomeBanner outcome={results.outcome} headline={results.headline}>
                {results.caveats.length > 0 && <p>{results.caveats.join(' ')}</p>}
              </OutcomeBanner>
              <Totals results={results} tag={tag} />
            </div>
            <div className="toolbar">
              <SearchBox of="dossiers" value={search} onChange={(text) => setParams({ search: text })} />
              <Select
                aria-label="Show"
                value={tag}
                options={FILTERS}
                onChange={(chosen) => setParams({ tag: chosen })}
              />
              <span className="grow" />
              <Button
                icon={RotateCw}
                title="A new check of the same texts, with the workspace’s present rules"
                onClick={() => attempt(again)}
              >
                Check again
              </Button>
              <Button icon={Download} onClick={() => attempt(exportFindings)}>
                Export findings…
              </Button>
              <Button icon={Send} onClick={() => setDelivering(true)}>
                Deliver all…
              </Button>
            </div>
            <DataTable
              label="Dossiers"
              query="checks.dossiers"
              input={{ run, tags: tag ? [tag] : [], search }}
              columns={COLUMNS}
              onOpen={({ id }) => navigate('dossiers', { run, dossier: id })}
              empty={<Empty title="Nothing matches">Clear the search, or show all dossiers.</Empty>}
            />
            {isDelivering && <DeliverDialog run={run} onClose={() => setDelivering(false)} />}
          </>
        )
      }
    </RunPage>
  )
}
