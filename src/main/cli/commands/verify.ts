import type { Command } from 'commander'
import { verificationAnswer } from '../answers/record'
import { answer, command, type CommonOptions } from '../command'

export default (program: Command): Command =>
  command(program, 'verify <file>', 'check a record, and recompute its results; exit 1 if tampered, 3 if untrusted')
    .option(
      '--trust <key.pub>',
      'trust this key and not your list of trusted keys; may be repeated',
      (path: string, earlier?: string[]) => [...(earlier ?? []), path],
    )
    .action((path: string, options: CommonOptions & { trust?: string[] }) =>
      answer(options, async (call) => verificationAnswer(await call('records.verify', { path, trust: options.trust }))),
    )
