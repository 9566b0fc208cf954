import { FilePlus } from 'lucide-react'
import type { ReactNode } from 'react'
import { count, number } from '../../shared/format'
import type { LogPreview } from '../../shared/grounding'
import { CONVERSATION_LAYOUT } from '../../shared/grounding-tables'
import { type Mapping, TABLE_EXTENSIONS } from '../../shared/tables'
import { Callout, ErrorText } from '../components/Badge'
import { Button, Link } from '../components/Button'
import { DropZone } from '../library/DropZone'
import { askMapping } from '../library/mapping'
import { useAction } from '../state/action'
import { call, host } from '../state/engine'
import { fileName } from '../state/files'

/** `preview` is absent while the file is being read, and where it could not be. */
export interface Log {
  path: string
  mapping: Mapping
  preview?: LogPreview
}

const describe = ({ answers, conversations, logged, earlierVerdicts }: LogPreview): string =>
  `${count(answers, 'answer')} in ${count(conversations, 'conversation')}: ${number(logged)} with a logged search, ${number(earlierVerdicts)} with an earlier verdict.`

export function LogField({ log, onChange }: { log: Log | undefined; onChange: (log: Log) => void }): ReactNode {
  const read = useAction(async (find: () => Promise<{ path?: string; mapping: Mapping | null }>) => {
    const { path, mapping } = await find()
    if (!path || !mapping) return
    onChange({ path, mapping })
    onChange({ path, mapping, preview: await call('grounding.preview', { path, mapping }) })
  })
  const choose = (): void =>
    read.run(async () => ({
      path: (await host('dialog.open', { title: 'Choose the conversations', extensions: TABLE_EXTENSIONS }))[0],
      mapping: {},
    }))
  const map = (path: string): void =>
    read.run(async () => ({ path, mapping: await askMapping(path, CONVERSATION_LAYOUT, { always: true }) }))

  return (
    <fieldset className="stack tight">
      <legend>Conversations</legend>
      <DropZone
        className="row"
        hint="Drop the log here"
        onDrop={([path]) => read.run(async () => ({ path, mapping: {} }))}
      >
        <Button icon={FilePlus} busy={read.busy} onClick={choose}>
          Choose a file…
        </Button>
        <span className={log ? 'truncate' : 'muted'}>
          {log
            ? fileName(log.path)
            : 'A table, a message log from OpenAI or Anthropic, or an export from Intercom, ragas or DeepEval'}
        </span>
        {log && <Link onClick={() => map(log.path)}>Map columns…</Link>}
      </DropZone>
      {log?.preview && <p className="muted">{describe(log.preview)}</p>}
      {log?.preview?.warnings.map((warning) => (
        <Callout key={warning} tone="amber">
          {warning}
        </Callout>
      ))}
      <ErrorText error={read.error} />
    </fieldset>
  )
}
