import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { setUp } from '../support/engine'
import { ROOT } from '../support/paths'

test('the help lists every command', async () => {
  const { code, stdout } = await setUp().cli('--help')
  const commands = readdirSync(join(ROOT, 'src/main/cli/commands')).map((file) => file.replace('.ts', ''))
  expect([code, commands.filter((name) => !stdout.includes(`\n  ${name} `))]).toEqual([0, []])
})

test.each([[['nonsense']], [['audit']], [['runs', '--nonsense']], [['audit', 'pairs.jsonl', '--runs', 'three']]])(
  '%j is bad usage, and still gives one JSON object',
  async (args) =>
    expect(await setUp().cli(...args, '--json')).toMatchObject({ code: 2, json: { error: expect.any(String) } }),
)
