import { Argument, type Command } from 'commander'
import { SERVER_KINDS, type ServerKind } from '../../../shared/judge-spec'
import { answer, command, type CommonOptions } from '../command'
import { withKeyOption } from '../judge-options'

export default (program: Command): Command =>
  withKeyOption(command(program, 'judges', 'list the built-in judges, or test a server by listing its models'))
    .addArgument(new Argument('[provider]').choices(SERVER_KINDS))
    .option('--base-url <url>', 'the server')
    .action((kind: ServerKind | undefined, options: CommonOptions & { baseUrl?: string }) =>
      answer(options, async (call) => {
        const judges = kind
          ? (await call('judges.models', { kind, baseUrl: options.baseUrl })).map((model) => `${kind}:${model}`)
          : await call('judges.builtIn', { purpose: 'pairs' })
        return { json: { judges }, text: judges.join('\n') || 'The server answers, and has no models.' }
      }),
    )
