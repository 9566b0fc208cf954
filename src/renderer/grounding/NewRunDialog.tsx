import { type ReactNode, useState } from 'react'
import type { CallInput } from '../../shared/calls'
import { count } from '../../shared/format'
import type { GroundingSummary } from '../../shared/grounding'
import { LONGEST_WINDOW_DAYS } from '../../shared/grounding-results'
import type { JudgeConfig } from '../../shared/judges'
import { type ProfileInput, type SourceName, SOURCES } from '../../shared/search'
import { Button } from '../components/Button'
import { localTime } from '../components/dates'
import { Dialog } from '../components/Dialog'
import { Choice, Select } from '../components/Field'
import { OptionalNumber, OptionalText, OptionalTime } from '../components/Optional'
import { JudgePicker } from '../judges/JudgePicker'
import { startRun } from '../judges/start-run'
import { call } from '../state/engine'
import { useQuery } from '../state/query'
import { type Log, LogField } from './LogField'
import { ProfileFields, ToolsField } from './ProfileFields'
import { SavedProfiles } from './SavedProfiles'
import { SnapshotDialog } from './SnapshotDialog'

const SOURCE_LABELS: Record<SourceName, string> = {
  logged: 'Logged by the bot',
  snapshot: 'A snapshot',
  http: 'The bot’s own search',
}

type Statements = Pick<CallInput<'grounding.create'>, 'time' | 'kbTime' | 'windowDays' | 'settingsMatch'>

interface Props {
  /** An earlier run, whose conversations are judged again. */
  like?: { run: string; results: GroundingSummary }
  onClose: () => void
}

export function NewRunDialog({ like, onClose }: Props): ReactNode {
  const [log, setLog] = useState<Log>()
  const [judge, setJudge] = useState<JudgeConfig | null>({ spec: 'rules' })
  const [given, setGiven] = useState<ProfileInput>(like?.results.search.profile ?? {})
  /** Counts the profiles loaded, so that the fields start afresh from each. */
  const [loads, setLoads] = useState(0)
  const [snapshotId, setSnapshotId] = useState(like?.results.search.snapshot?.id)
  const [isImporting, setImporting] = useState(false)
  const [statements, setStatements] = useState<Statements>({
    time: like?.results.stated_time ?? undefined,
    windowDays: like?.results.window_days,
  })
  const snapshots = useQuery('snapshots.list', { limit: 1000 }).data?.rows ?? []

  const source = given.source ?? (log?.preview?.logged === 0 ? 'snapshot' : 'logged')
  const profile = { ...given, source }
  const snapshot = source === 'snapshot' ? (snapshots.find(({ id }) => id === snapshotId) ?? snapshots[0]) : undefined
  const conversations = like ? { run: like.run } : log?.preview && { path: log.path, mapping: log.mapping }
  const undated = log?.preview?.undated ?? 0
  const nothingIsDated =
    source !== 'logged' && undated > 0 && undated === log?.preview?.conversations && !statements.time
  const change = (part: ProfileInput): void => setGiven({ ...given, ...part })
  const state = (part: Statements): void => setStatements({ ...statements, ...part })

  function load(saved: ProfileInput): void {
    setGiven(saved)
    setLoads(loads + 1)
  }

  async function start(): Promise<void> {
    const request = { conversations: conversations!, judge: judge!, profile, snapshot: snapshot?.id, ...statements }
    startRun((await call('grounding.create', request)).run)
  }

  return (
    <>
      <Dialog
        title={like ? 'Judge the same conversations again' : 'New grounding run'}
        wide
        onClose={onClose}
        submit={{
          label: 'Start run',
          run: start,
          missing:
            (!conversations && 'Choose the conversations.') ||
            (source === 'snapshot' && !snapshot && 'Take a snapshot of the knowledge base.') ||
            (!judge && 'Choose a judge.') ||
            (nothingIsDated && 'Say when the conversations took place.'),
        }}
      >
        {!like && <LogField log={log} onChange={setLog} />}
        <fieldset className="stack">
          <legend>Fragments</legend>
          <div className="row loose">
            {SOURCES.map((name) => (
              <Choice
                key={name}
                type="radio"
                name="source"
                checked={source === name}
                onChange={() => change({ source: name, mode: undefined })}
              >
                {SOURCE_LABELS[name]}
              </Choice>
            ))}
            <span className="grow" />
            <SavedProfiles profile={profile} onLoad={load} />
          </div>
          {source === 'snapshot' && (
            <div className="row">
              {snapshot && (
                <Select
                  className="grow"
                  aria-label="Snapshot"
                  value={snapshot.id}
                  options={snapshots.map(({ id, name, captured_at }) => [id, `${name}, ${localTime(captured_at)}`])}
                  onChange={setSnapshotId}
                />
              )}
              <Button onClick={() => setImporting(true)}>New snapshot…</Button>
            </div>
          )}
          {source === 'logged' ? (
            <ToolsField key={loads} profile={profile} onChange={change} />
          ) : (
            <ProfileFields key={loads} profile={profile} scopes={snapshot?.scopes} onChange={change}>
              <OptionalNumber
                label="Earlier questions"
                title="How many of the customer’s earlier questions the bot searches with"
                min={0}
                placeholder="0"
                initial={profile.earlier_questions}
                onChange={(earlier_questions) => change({ earlier_questions })}
              />
            </ProfileFields>
          )}
        </fieldset>

        <JudgePicker purpose="answers" value={judge} onChange={setJudge} />
        <details open={source !== 'logged' && (undated > 0 || Boolean(like))}>
          <summary>Times and statements, kept on the record</summary>
          <div className="stack">
            <div className="columns">
              <OptionalTime
                label="Time of undated conversations"
                hint={
                  undated > 0
                    ? `${count(undated, 'conversation needs', 'conversations need')} it to be judged.`
                    : undefined
                }
                initial={statements.time}
                onChange={(time) => state({ time })}
              />
              <OptionalTime
                label="Time of the base"
                hint="If it is not the search’s own."
                onChange={(kbTime) => state({ kbTime })}
              />
              <OptionalNumber
                label="Window, in days"
                max={LONGEST_WINDOW_DAYS}
                placeholder={String(LONGEST_WINDOW_DAYS)}
                initial={statements.windowDays}
                onChange={(windowDays) => state({ windowDays })}
              />
            </div>
            {source === 'snapshot' && (
              <OptionalText
                label="How you know that these are the bot’s settings"
                hint="With this statement the search counts as the bot’s own. Without it, as a stand-in."
                initial={statements.settingsMatch}
                onChange={(settingsMatch) => state({ settingsMatch })}
              />
            )}
          </div>
        </details>
      </Dialog>
      {isImporting && <SnapshotDialog onSaved={setSnapshotId} onClose={() => setImporting(false)} />}
    </>
  )
}
