import { type Command, InvalidArgumentError } from 'commander'
import { answer, asList, command, type CommonOptions } from '../command'

interface Options extends CommonOptions {
  synonym?: [name: string, words: string[]][]
  pattern?: string[]
  clear?: boolean
}

function asSynonyms(value: string, earlier: Options['synonym'] = []): Options['synonym'] {
  const [, name, words] = /^([^=]+)=(.+)$/.exec(value) ?? []
  if (!name || !words) throw new InvalidArgumentError('Write it as AXIS=WORDS, such as trials=studies,programmes.')
  return [...earlier, [name.trim(), asList(words)]]
}

export default (program: Command): Command =>
  command(program, 'rules', 'show or extend the workspace’s axis synonyms and plumbing patterns')
    .option('--synonym <axis=words>', 'add other words for an axis or a field', asSynonyms)
    .option(
      '--pattern <text>',
      'add text that is pipeline residue; * stands for anything',
      (text, earlier?: string[]) => [...(earlier ?? []), text],
    )
    .option('--clear', 'first remove all that was added before')
    .action((options: Options) =>
      answer(options, async (call) => {
        const { synonym = [], pattern = [], clear } = options
        const before = clear ? { synonyms: {}, patterns: [] } : await call('checks.rules', {})
        const synonyms = new Map<string, string[]>(Object.entries(before.synonyms))
        for (const [name, words] of synonym) synonyms.set(name, [...new Set([...(synonyms.get(name) ?? []), ...words])])
        const rules = {
          synonyms: Object.fromEntries(synonyms),
          patterns: [...new Set([...before.patterns, ...pattern])],
        }
        if (clear || synonym.length + pattern.length > 0) await call('checks.setRules', rules)
        const lines = [
          ...[...synonyms].map(([name, words]) => `${name} = ${words.join(', ')}`),
          ...rules.patterns.map((text) => `plumbing: ${text}`),
        ]
        return { json: rules, text: lines.join('\n') || 'This workspace adds nothing to the built-in rules.' }
      }),
    )
