import type { Command } from 'commander'
import { answer, command, type CommonOptions } from '../command'
import { columns } from '../output'
import { readPassphrase } from '../passphrase'

export default (program: Command): Command =>
  command(program, 'keygen', 'make a signing key, encrypted under a passphrase (prompt, or VOIRDIRE_PASSPHRASE)')
    .requiredOption('--name <name>', 'the name that records will show')
    .requiredOption('--out <key>', 'the key file; the public key goes to KEY.pub')
    .action((options: CommonOptions & { name: string; out: string }) =>
      answer(options, async (call) => {
        const { name, out: path } = options
        const key = await call('keys.create', { name, path, passphrase: await readPassphrase({ twice: true }) })
        const lines = [
          ['Key', `${path} (keep it to yourself)`],
          ['Public key', `${path}.pub (give it to whoever checks your records)`],
          ['Fingerprint', key.fingerprint],
        ]
        return { json: { ...key, key: path, public_key: `${path}.pub` }, text: columns(lines, '') }
      }),
    )
