import type { Command } from 'commander'
import { answer, command, type CommonOptions } from '../command'
import { columns } from '../output'

export default (program: Command): Command =>
  command(program, 'trust [public-key]', 'list the keys that you trust to sign records, or add one')
    .option('--name <name>', 'what to call it (default: the name of its file)')
    .option('--remove <fingerprint>', 'stop trusting a key')
    .action((path: string | undefined, options: CommonOptions & { name?: string; remove?: string }) =>
      answer(options, async (call) => {
        if (path) await call('keys.trust', { path, name: options.name })
        if (options.remove) await call('keys.distrust', { fingerprint: options.remove })
        const keys = await call('keys.trusted', {})
        const lines = keys.map(({ fingerprint, name }) => [fingerprint, name])
        return { json: { keys }, text: columns(lines, '') || 'No key is trusted. Add one: voirdire trust KEY.pub' }
      }),
    )
