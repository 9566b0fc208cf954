import { z } from 'zod'
import { UserError } from '../../../shared/errors'
import type { Pair } from '../../../shared/pairs'
import { LIMITS, tooMany } from '../limits'
import { typedRows } from '../rows'
import { asText } from '../tables/cells'
import { isBlank } from '../tables/table'
import type { LogFormat } from './log'

/** One output: a test case under one prompt and provider. Response headers and the like are never read. */
const schema = z.object({
  testIdx: z.int(),
  promptIdx: z.int(),
  provider: z.object({ id: z.string(), label: z.string().nullish() }),
  prompt: z.object({ raw: z.string().default(''), label: z.string().default('') }),
  vars: z.record(z.string(), z.unknown()).default({}),
  response: z.object({ output: z.unknown().optional() }).optional(),
})
type Result = z.infer<typeof schema>

function pairOf(left: Result, right: Result): Pair {
  const isSamePrompt = left.prompt.raw === right.prompt.raw
  const author = ({ provider, prompt }: Result): string =>
    (provider.label || provider.id) + (isSamePrompt ? '' : ` (${prompt.label.slice(0, 60)})`)
  const variables = Object.entries(left.vars).map(([name, value]) => `${name}: ${asText(value)}`)
  return {
    id: `test ${left.testIdx + 1}: ${left.promptIdx + 1} v ${right.promptIdx + 1}`,
    left: asText(left.response?.output),
    right: asText(right.response?.output),
    task: (isSamePrompt ? left.prompt.raw : variables.join('\n')) || undefined,
    left_author: author(left),
    right_author: author(right),
  }
}

export const promptfoo: LogFormat = {
  name: 'promptfoo results',
  signature: ['testIdx', 'promptIdx', 'provider', 'prompt'],

  /** Every two outputs for one test case. A call that gave no output is left out. */
  *pairs(table): Generator<Pair> {
    const tests = new Map<number, Map<number, Result>>()
    for (const { where, value } of typedRows(table, { schema })) {
      if (isBlank(value.response?.output)) continue
      const outputs = tests.get(value.testIdx) ?? new Map<number, Result>()
      if (outputs.has(value.promptIdx))
        throw new UserError(`${where} repeats a test case under one prompt and provider.`)
      tests.set(value.testIdx, outputs.set(value.promptIdx, value))
      if (outputs.size > LIMITS.testOutputs) throw tooMany(`${where}: its test case`, LIMITS.testOutputs, 'outputs')
    }
    const inOrder = <Value>(map: Map<number, Value>): Value[] =>
      [...map].sort(([a], [b]) => a - b).map(([, value]) => value)
    const groups = inOrder(tests).map(inOrder)
    if (groups.every((outputs) => outputs.length < 2))
      throw new UserError(`${table.header}: no test case has two outputs. Run promptfoo with two prompts or providers.`)
    for (const outputs of groups)
      for (const [at, left] of outputs.entries()) for (const right of outputs.slice(at + 1)) yield pairOf(left, right)
  },
}
