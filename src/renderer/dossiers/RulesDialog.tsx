import { type ReactNode, useState } from 'react'
import type { RuleSettings } from '../../shared/check-results'
import { UserError } from '../../shared/errors'
import { Dialog } from '../components/Dialog'
import { Field } from '../components/Field'
import { call } from '../state/engine'
import { useQuery } from '../state/query'

const parts = (text: string, separator: string): string[] =>
  text
    .split(separator)
    .map((part) => part.trim())
    .filter(Boolean)

function readSynonyms(text: string): RuleSettings['synonyms'] {
  const synonyms = new Map<string, string[]>()
  for (const line of parts(text, '\n')) {
    const [name, words] = parts(line, '=')
    if (!name || !words) throw new UserError(`Write “${line}” as a name, an equals sign and its other words.`)
    synonyms.set(name, [...(synonyms.get(name) ?? []), ...parts(words, ',')])
  }
  return Object.fromEntries(synonyms)
}

function RulesForm({ rules, onClose }: { rules: RuleSettings; onClose: () => void }): ReactNode {
  const [synonyms, setSynonyms] = useState(
    Object.entries(rules.synonyms)
      .map(([name, words]) => `${name} = ${words.join(', ')}`)
      .join('\n'),
  )
  const [patterns, setPatterns] = useState(rules.patterns.join('\n'))
  const save = (): Promise<void> =>
    call('checks.setRules', { synonyms: readSynonyms(synonyms), patterns: parts(patterns, '\n') })
  return (
    <Dialog title="Rules of this workspace" onClose={onClose} submit={{ label: 'Save', run: save }}>
      <p className="muted">
        These add to the built-in rules, for later checks. A check keeps the rules that it was made with.
      </p>
      <Field label="Synonyms" hint="What your dossiers call an axis or a field. One name on each line.">
        <textarea
          rows={5}
          value={synonyms}
          placeholder="trials = programmes, human studies"
          onChange={(event) => setSynonyms(event.target.value)}
        />
      </Field>
      <Field
        label="Plumbing patterns"
        hint="Text that your pipeline leaks, one on each line. * stands for anything within a line."
      >
        <textarea
          rows={5}
          value={patterns}
          placeholder="DEBUG:*ms"
          onChange={(event) => setPatterns(event.target.value)}
        />
      </Field>
    </Dialog>
  )
}

export function RulesDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { data } = useQuery('checks.rules', {})
  return data && <RulesForm rules={data} onClose={onClose} />
}
