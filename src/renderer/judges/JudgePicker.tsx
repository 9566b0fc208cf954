import { Plus } from 'lucide-react'
import { type ReactNode, useEffect, useEffectEvent, useId, useState } from 'react'
import { splitSpec } from '../../shared/judge-spec'
import type { JudgeConfig, Provider, Purpose } from '../../shared/judges'
import { Button } from '../components/Button'
import { Field, TextField } from '../components/Field'
import { OptionalNumber } from '../components/Optional'
import { attempt } from '../state/notices'
import { useQuery } from '../state/query'
import { editProvider } from './ProviderDialog'
import { judgeAt } from './providers'
import './judges.css'

type Tuning = Pick<JudgeConfig, 'maxTokens' | 'temperature' | 'contextTokens'>

/** One entry of the list. */
interface Source {
  id: string
  label: string
  group: (typeof GROUPS)[number]
  /** Present where a model has to be named. */
  models?: string[]
  judge: (model: string) => JudgeConfig
}

const GROUPS = ['Your providers', 'Built in', 'By batch file, with no connection'] as const

const fromProvider = (provider: Provider): Source => ({
  id: `provider:${provider.name}`,
  label: provider.name,
  group: 'Your providers',
  models: provider.kind === 'command' ? undefined : provider.models,
  judge: (model) => judgeAt(provider, model),
})

const BUILT_IN_NOTES: Record<string, string> = {
  rules: 'no model; checks figures against the evidence',
  baseline: 'never reads a word',
  simulated: 'invented for the sample',
}

const fromBuiltIn = (spec: string): Source => ({
  id: spec,
  label: `${spec} (${BUILT_IN_NOTES[splitSpec(spec).kind] ?? 'no model'})`,
  group: 'Built in',
  judge: () => ({ spec }),
})

const BY_FILE = Object.entries({ openai: 'An OpenAI or vLLM batch', anthropic: 'An Anthropic batch' }).map(
  ([kind, label]): Source => ({
    id: `file:${kind}`,
    label,
    group: 'By batch file, with no connection',
    models: [],
    judge: (model) => ({ spec: `${kind}:${model}`, byFile: true }),
  }),
)

function offers(source: Source, { spec, baseUrl, byFile }: JudgeConfig): boolean {
  const offered = source.judge(splitSpec(spec).name)
  return offered.spec === spec && offered.byFile === byFile && (baseUrl === undefined || offered.baseUrl === baseUrl)
}

/** Leaves out the settings that a provider does not have. */
function tuned(judge: JudgeConfig, { maxTokens, temperature, contextTokens }: Tuning): JudgeConfig {
  const { kind } = splitSpec(judge.spec)
  return {
    ...judge,
    maxTokens,
    ...(kind !== 'anthropic' && { temperature }),
    ...(kind === 'ollama' && { contextTokens }),
  }
}

function TuningFields({
  kind,
  tuning,
  onChange,
}: {
  kind: string
  tuning: Tuning
  onChange: (tuning: Tuning) => void
}): ReactNode {
  const field = (name: keyof Tuning) => ({
    placeholder: 'Automatic',
    initial: tuning[name],
    onChange: (value: number | undefined) => onChange({ ...tuning, [name]: value }),
  })
  return (
    <details>
      <summary>Model settings</summary>
      <div className="columns">
        <OptionalNumber label="Longest reply, in tokens" {...field('maxTokens')} />
        {kind !== 'anthropic' && (
          <OptionalNumber label="Temperature" min={0} max={2} step="any" {...field('temperature')} />
        )}
        {kind === 'ollama' && <OptionalNumber label="Context, in tokens" {...field('contextTokens')} />}
      </div>
    </details>
  )
}

interface Props {
  /** Decides which built-in judges are offered. */
  purpose: Purpose
  /** It is followed until the analyst chooses for themselves. */
  value: JudgeConfig | null
  onChange: (judge: JudgeConfig | null) => void
}

export function JudgePicker({ purpose, value, onChange }: Props): ReactNode {
  const modelList = useId()
  const { data: settings } = useQuery('judges.settings', {})
  const { data: builtIn } = useQuery('judges.builtIn', { purpose })
  const [choice, setChoice] = useState<{ id: string; model?: string }>()
  const [tuning, setTuning] = useState<Tuning>(value ?? {})

  const sources = [
    ...(settings?.providers.map(fromProvider) ?? []),
    ...(builtIn?.map(fromBuiltIn) ?? []),
    ...(purpose === 'writing' ? [] : BY_FILE),
  ]
  const source = sources.find((entry) => (choice ? entry.id === choice.id : value && offers(entry, value)))
  const onlyModel = source?.models?.length === 1 ? source.models[0] : undefined
  const model = (choice ? (choice.model ?? onlyModel) : value && splitSpec(value.spec).name) ?? ''
  const named = source && (!source.models || model.trim()) ? source.judge(model.trim()) : null
  const judge = named && source?.models ? tuned(named, tuning) : named

  // A provider's models may arrive after it was chosen, so the judge follows from the state rather than from an event.
  const report = useEffectEvent(() => {
    if (JSON.stringify(judge) !== JSON.stringify(value)) onChange(judge)
  })
  const reported = settings && builtIn && JSON.stringify(judge)
  useEffect(() => {
    if (reported) report()
  }, [reported])

  async function add(): Promise<void> {
    const provider = await editProvider()
    if (provider) setChoice({ id: fromProvider(provider).id })
  }

  return (
    <div className="stack">
      <div className="row judge-choice">
        <Field label="Judge">
          <select value={source?.id ?? ''} onChange={(event) => setChoice({ id: event.target.value })}>
            <option value="" disabled>
              Choose…
            </option>
            {GROUPS.filter((name) => sources.some(({ group }) => group === name)).map((name) => (
              <optgroup key={name} label={name}>
                {sources
                  .filter(({ group }) => group === name)
                  .map(({ id, label }) => (
                    <option key={id} value={id}>
                      {label}
                    </option>
                  ))}
              </optgroup>
            ))}
          </select>
        </Field>
        {source?.models && (
          <TextField
            label="Model"
            list={modelList}
            value={model}
            onChange={(text) => setChoice({ id: source.id, model: text })}
          />
        )}
        <Button icon={Plus} onClick={() => attempt(add)}>
          Add a provider…
        </Button>
      </div>
      <datalist id={modelList}>
        {source?.models?.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </datalist>
      {source?.models && (
        <TuningFields kind={splitSpec(source.judge('').spec).kind} tuning={tuning} onChange={setTuning} />
      )}
    </div>
  )
}
