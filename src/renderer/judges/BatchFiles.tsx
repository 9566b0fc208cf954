import { FileDown, FileUp } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { count, list } from '../../shared/format'
import { isRecorded, usualFormat } from '../../shared/judge-spec'
import { importFacts } from '../../shared/judge-wording'
import type { Estimate } from '../../shared/judges'
import { ErrorText } from '../components/Badge'
import { Button } from '../components/Button'
import { Dialog } from '../components/Dialog'
import { Field, Select, TextField } from '../components/Field'
import { showDialog } from '../components/show-dialog'
import { useAction } from '../state/action'
import { call, host } from '../state/engine'
import { fileName } from '../state/files'
import { ConsentNotes } from './Consents'

const FORMAT_LABELS = [
  ['openai', 'OpenAI and vLLM'],
  ['anthropic', 'Anthropic'],
] as const

interface Props {
  run: string
  estimate: Estimate
  onClose: () => void
}

function BatchFilesDialog({ run, estimate: { judge, searchConsents }, onClose }: Props): ReactNode {
  const spec = judge?.spec ?? ''
  const [format, setFormat] = useState(usualFormat(spec))
  const [model, setModel] = useState('')
  const [report, setReport] = useState<string[]>([])
  const action = useAction(async (step: () => Promise<string[]>) => setReport(await step()))

  async function exportRequests(): Promise<string[]> {
    const path = await host('dialog.save', { title: 'Export requests', name: 'requests.jsonl', extensions: ['jsonl'] })
    if (!path) return report
    const request = {
      run,
      path,
      format,
      model: model.trim() || undefined,
      replace: true,
      allow: searchConsents.length > 0,
    }
    const { files, requests } = await call('batches.export', request)
    return [
      requests === 0 ? 'No call is missing' : `${count(requests, 'request')} saved in ${list(files.map(fileName))}`,
    ]
  }

  async function importReplies(): Promise<string[]> {
    const paths = await host('dialog.open', { title: 'Import replies', pick: 'files', extensions: ['jsonl', 'json'] })
    return paths.length === 0 ? report : importFacts(await call('batches.import', { run, paths }))
  }

  return (
    <Dialog title="Batch files" onClose={onClose}>
      <p className="muted">
        Export the missing calls, run the file on any machine, and import the replies, all at once or in parts. The file
        holds the documents’ text.
      </p>
      <ConsentNotes consents={searchConsents} />
      <div className="columns">
        <Field label="Format">
          <Select value={format} options={FORMAT_LABELS} onChange={setFormat} />
        </Field>
        {isRecorded(spec) && (
          <TextField label="Model" hint="The one that wrote the log." value={model} onChange={setModel} />
        )}
      </div>
      <div className="row">
        <Button
          icon={FileDown}
          disabled={isRecorded(spec) && !model.trim()}
          onClick={() => action.busy || action.run(exportRequests)}
        >
          Export requests…
        </Button>
        <Button icon={FileUp} onClick={() => action.busy || action.run(importReplies)}>
          Import replies…
        </Button>
      </div>
      <ErrorText error={action.error} />
      <div role="status" className="prose">
        {action.busy ? 'Working…' : !action.error && report.join('\n')}
      </div>
    </Dialog>
  )
}

/** Export and import of a run's missing calls. It also serves a finished replay whose log has one orientation only. */
export async function showBatchFiles(run: string): Promise<void> {
  const estimate = await call('runs.estimate', { run })
  await showDialog(({ onClose }) => <BatchFilesDialog run={run} estimate={estimate} onClose={onClose} />)
}
