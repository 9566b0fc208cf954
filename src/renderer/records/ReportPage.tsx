import { Download, Rows3 } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { KIND_LABELS } from '../../shared/record-words'
import { Badge } from '../components/Badge'
import { Button } from '../components/Button'
import { Empty, Unavailable } from '../components/Empty'
import { Page, Scroll } from '../components/Page'
import { useQuery } from '../state/query'
import { navigate, openRun } from '../state/route'
import { ExportDialog } from './ExportDialog'
import { RecordBadges } from './RecordList'
import { OtherRecords, RecordPanel, SignOffPanel } from './ReportPanels'

/** The report of a run or a record, with signing and verifying beside it. */
export function ReportPage({ of }: { of: string }): ReactNode {
  const { data: view, error } = useQuery('records.view', { of })
  const [isExporting, setExporting] = useState(false)
  const [drawn, setDrawn] = useState<string>()
  if (!view) return <Unavailable what="report" error={error} />
  const { run, record, notes, siblings } = view
  const { name, kind, outcome } = record?.manifest.run ?? run!
  if (!outcome) return <Empty title="This run is unfinished">It has a report once it is finished.</Empty>

  // A draft is drawn again whenever what it shows has changed.
  const version = record ? record.id : JSON.stringify([name, outcome, notes])
  return (
    <Page
      title={name}
      subtitle={KIND_LABELS[kind]}
      back={{ label: 'Back to records', go: () => navigate('records') }}
      actions={
        <>
          {record ? <RecordBadges record={record} /> : <Badge tone="amber">Draft</Badge>}
          {run && (
            <Button icon={Rows3} onClick={() => openRun(run)}>
              Browse the run
            </Button>
          )}
          <Button icon={Download} onClick={() => setExporting(true)}>
            Export…
          </Button>
        </>
      }
    >
      <div className="split report-split">
        <div>
          {drawn !== version && <output className="report-wait muted">Drawing the report…</output>}
          <iframe
            onLoad={() => setDrawn(version)}
            key={version}
            className="report-frame"
            title="Report"
            sandbox=""
            src={`app://report/${record?.id ?? of}`}
          />
        </div>
        <div>
          <Scroll label="Sign-off" className="padded stack report-side">
            {record && <RecordPanel record={record} />}
            {run && !record?.opened && (
              <SignOffPanel run={run} outcome={outcome} saved={notes} earlier={record ?? siblings[0]} />
            )}
            <OtherRecords records={siblings} />
          </Scroll>
        </div>
      </div>
      {isExporting && <ExportDialog of={of} name={name} view={view} onClose={() => setExporting(false)} />}
    </Page>
  )
}
