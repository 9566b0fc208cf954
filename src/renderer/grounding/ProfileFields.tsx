import type { ChangeEvent, ReactNode } from 'react'
import { capitalise, list } from '../../shared/format'
import { DEFAULT_THRESHOLDS, MODES, type ProfileInput } from '../../shared/search'
import { Field, Select } from '../components/Field'
import { OptionalNumber, OptionalText } from '../components/Optional'

interface Props {
  profile: ProfileInput
  onChange: (change: ProfileInput) => void
}

const asList = (text = ''): string[] =>
  text
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean)

const REPLY_PATHS = { fragments: 'List of fragments', id: 'Id', text: 'Text', score: 'Score' } as const

function ShapeFields({ profile, onChange }: Props): ReactNode {
  function readRequest({ target }: ChangeEvent<HTMLTextAreaElement>): void {
    try {
      onChange({ request: target.value.trim() ? (JSON.parse(target.value) as ProfileInput['request']) : undefined })
      target.setCustomValidity('')
    } catch {
      target.setCustomValidity('This is not JSON.')
    }
  }
  return (
    <details>
      <summary>The shape of the request and the reply</summary>
      <div className="stack">
        <Field
          label="Request"
          hint="JSON, with {{query}}, {{threshold}}, {{top_k}}, {{mode}} and {{scopes}} where the values go."
        >
          <textarea
            className="mono"
            rows={2}
            placeholder='{"q": "{{query}}", "limit": "{{top_k}}"}'
            defaultValue={JSON.stringify(profile.request)}
            onChange={readRequest}
          />
        </Field>
        <div className="columns">
          <Field label="Method">
            <Select
              value={profile.method ?? 'POST'}
              options={[
                ['POST', 'POST'],
                ['GET', 'GET'],
              ]}
              onChange={(method) => onChange({ method })}
            />
          </Field>
          <OptionalNumber
            label="Time-out, in seconds"
            placeholder="10"
            initial={profile.timeout_seconds}
            onChange={(timeout_seconds) => onChange({ timeout_seconds })}
          />
          <OptionalText
            label="Header for VOIRDIRE_SEARCH_KEY"
            placeholder="Bearer token"
            initial={profile.key_header}
            onChange={(key_header) => onChange({ key_header })}
          />
        </div>
        <div className="columns">
          {(Object.keys(REPLY_PATHS) as (keyof typeof REPLY_PATHS)[]).map((part) => (
            <OptionalText
              key={part}
              label={`${REPLY_PATHS[part]}, as a path`}
              placeholder={part}
              initial={profile.reply?.[part]}
              onChange={(path) => onChange({ reply: { ...profile.reply, [part]: path } })}
            />
          ))}
        </div>
      </div>
    </details>
  )
}

export const ToolsField = ({ profile, onChange }: Props): ReactNode => (
  <OptionalText
    label="Tools whose results are fragments"
    hint="For a log with tool calls. Separate names with commas."
    placeholder="All"
    initial={profile.tools?.join(', ')}
    onChange={(tools) => onChange({ tools: asList(tools) })}
  />
)

/** The settings of a search of a snapshot, or of the bot's own. `children` join the first row. */
export function ProfileFields({
  profile,
  onChange,
  scopes = [],
  children,
}: Props & { scopes?: string[]; children?: ReactNode }): ReactNode {
  const isBot = profile.source === 'http'
  const mode = MODES.find((name) => name === profile.mode) ?? 'keyword'
  return (
    <>
      {isBot && (
        <OptionalText
          label="URL of the bot’s search"
          type="url"
          required
          initial={profile.url}
          onChange={(url) => onChange({ url })}
        />
      )}
      <div className="columns">
        {isBot ? (
          <OptionalText
            label="Mode"
            placeholder="Its own"
            initial={profile.mode}
            onChange={(name) => onChange({ mode: name })}
          />
        ) : (
          <Field label="Mode">
            <Select
              value={mode}
              options={MODES.map((name) => [name, capitalise(name)])}
              onChange={(name) => onChange({ mode: name })}
            />
          </Field>
        )}
        <OptionalNumber
          label="Threshold"
          min={0}
          step="any"
          placeholder={isBot ? 'Its own' : String(DEFAULT_THRESHOLDS[mode])}
          initial={profile.threshold ?? undefined}
          onChange={(threshold) => onChange({ threshold })}
        />
        <OptionalNumber
          label="Top k"
          placeholder="5"
          initial={profile.top_k}
          onChange={(top_k) => onChange({ top_k })}
        />
        <OptionalText
          label="Scopes"
          placeholder="All"
          hint={list(scopes.slice(0, 6))}
          initial={profile.scopes?.join(', ')}
          onChange={(names) => onChange({ scopes: asList(names) })}
        />
        {children}
      </div>
      {!isBot && mode !== 'keyword' && (
        <div className="columns">
          <OptionalText
            label="Embeddings endpoint"
            type="url"
            required
            placeholder="http://localhost:11434/v1"
            initial={profile.embeddings_url}
            onChange={(embeddings_url) => onChange({ embeddings_url })}
          />
          <OptionalText
            label="Embeddings model"
            required
            initial={profile.embeddings_model}
            onChange={(embeddings_model) => onChange({ embeddings_model })}
          />
        </div>
      )}
      {isBot && <ShapeFields profile={profile} onChange={onChange} />}
    </>
  )
}
