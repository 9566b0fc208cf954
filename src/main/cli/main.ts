import { Command, CommanderError } from 'commander'
import { version } from '../../../package.json'
import { messageOf } from '../../shared/errors'
import { EXIT, Interrupted, printJson, warn } from './output'

/** Each file in commands/ adds one command. They import no more than they need to describe themselves. */
const commands = import.meta.glob<(program: Command) => void>('./commands/*.ts', { import: 'default', eager: true })

const program = new Command('voirdire')
  .description('Find out whether an LLM judge can be believed. Results can reject. They cannot approve.')
  .version(version)
  .exitOverride()
  .addHelpText(
    'after',
    '\nExit codes: 0 nothing rejected, 1 rejected, 2 bad usage or input, 3 inconclusive, 4 unfinished and resumable.',
  )
for (const addCommand of Object.values(commands)) addCommand(program)

// A reader that has left, such as `head`, is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  process.exit(error.code === 'EPIPE' ? undefined : EXIT.usage),
)
// The launcher that started this process under a newer Node is gone.
process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'))
process.channel?.unref()

try {
  await program.parseAsync()
} catch (error) {
  const wasHelp = error instanceof CommanderError && error.exitCode === 0
  process.exitCode = wasHelp ? EXIT.done : error instanceof Interrupted ? EXIT.unfinished : EXIT.usage
  if (!(error instanceof CommanderError)) warn(`voirdire: ${messageOf(error)}`)
  if (process.env.VOIRDIRE_DEBUG) console.error(error)
  if (!wasHelp && process.argv.includes('--json')) printJson({ error: messageOf(error) })
}
