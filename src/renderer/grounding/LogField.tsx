import type { ReactNode } from 'react'
import { count, number } from '../../shared/format'
import type { LogPreview } from '../../shared/grounding'
import { CONVERSATION_LAYOUT } from '../../shared/grounding-tables'
import { type Mapping } from '../../shared/tables'
import { Callout, ErrorText } from '../components/Badge'
import { Link } from '../components/Button'
import { LogChoice } from '../library/LogChoice'
import { askMapping } from '../library/mapping'
import { useAction } from '../state/action'
import { call } from '../state/engine'

/** `preview` is absent while the file is being read, and where it could not be. */
export interface Log {
  path: string
  mapping: Mapping
  preview?: LogPreview
}

const describe = ({ answers, conversations, logged, earlierVerdicts }: LogPreview): string =>
  `${count(answers, 'answer')} in ${count(conversations, 'conversation')}: ${number(logged)} with a logged search, ${number(earlierVerdicts)} with an earlier verdict.`

export function LogField({ log, onChange }: { log: Log | undefined; onChange: (log: Log) => void }): ReactNode {
  const read = useAction(async (path: string, asksForMapping?: boolean) => {
    const mapping = asksForMapping ? await askMapping(path, CONVERSATION_LAYOUT, { always: true }) : {}
    if (!mapping) return
    onChange({ path, mapping })
    onChange({ path, mapping, preview: await call('grounding.preview', { path, mapping }) })
  })

  return (
    <fieldset className="stack tight">
      <legend>Conversations</legend>
      <LogChoice
        path={log?.path}
        hint="A table, a message log from OpenAI or Anthropic, or an export from Intercom, ragas or DeepEval."
        busy={read.busy}
        onChoose={read.run}
      >
        {log && <Link onClick={() => read.run(log.path, true)}>Map columns…</Link>}
      </LogChoice>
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
