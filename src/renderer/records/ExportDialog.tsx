import { type ReactNode, useState } from 'react'
import type { ExportFormat } from '../../shared/record-words'
import type { ReportView } from '../../shared/records'
import { Dialog } from '../components/Dialog'
import { Choice } from '../components/Field'
import { call, host } from '../state/engine'
import { saveFile } from '../state/files'

function offers({ run, record }: ReportView): [format: ExportFormat, title: string, contents: string][] {
  const hasText = record?.manifest.documents ?? true
  const report = `${record ? 'As it was signed' : 'Marked as a draft'}, ${hasText ? 'with quotes and excerpts' : 'with no quote or excerpt'}.`
  const packed = hasText
    ? 'the prompts, every document and every raw reply'
    : 'and hashes in place of the documents and replies'
  const all: ReturnType<typeof offers> = [
    ['zip', 'Signed record', `The one form that can be verified. It holds the report, ${packed}.`],
    ['pdf', 'Report as PDF', report],
    ['html', 'Report as HTML', 'The same report as one page, with no script.'],
    ['csv', 'Rows as CSV', 'A line for each pair, finding or answer. Findings and answers carry excerpts.'],
    ['jsonl', 'Rows as JSON Lines', 'Every field of every row, excerpts included.'],
    ['xml', 'Checks as JUnit XML', 'For CI. A rejection is a failure, and an inconclusive result an error.'],
  ]
  return all.filter(([format]) =>
    format === 'zip' ? record : format === 'pdf' || format === 'html' || (run && hasText),
  )
}

export function ExportDialog({
  of,
  name,
  view,
  onClose,
}: {
  of: string
  name: string
  view: ReportView
  onClose: () => void
}): ReactNode {
  const [format, setFormat] = useState<ExportFormat>(view.record ? 'zip' : 'pdf')
  const write = (path: string): Promise<void> =>
    format === 'pdf' ? host('report.savePdf', { of, path }) : call('records.export', { of, format, path })
  const save = (): Promise<boolean> =>
    saveFile({ title: 'Export', name: `${name}.${format}`, extensions: [format] }, write)
  return (
    <Dialog title="Export" onClose={onClose} submit={{ label: 'Save…', run: save }}>
      <div className="stack" role="radiogroup" aria-label="Format">
        {offers(view).map(([option, title, contents]) => (
          <Choice
            key={option}
            type="radio"
            name="format"
            checked={format === option}
            onChange={() => setFormat(option)}
          >
            {title}
            <small>{contents}</small>
          </Choice>
        ))}
      </div>
    </Dialog>
  )
}
