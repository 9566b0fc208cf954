import { Command, CommanderError } from 'commander'
import { version } from '../../../package.json'
import { messageOf } from '../../shared/errors'
import { EXIT, Interrupted, printJson, warn } from './output'

/** Each file in commands/ adds one command. They import no more than they need to describe themselves. */
const commands = import.meta.glob<(program: Command) => void>('./commands/*.ts', { import: 'default', eager: true })

const GROUPS = {
  Trials: ['sample', 'audit', 'replay', 'resume', 'compare', 'rubrics', 'judges', 'batch'],
  Controls: ['controls', 'draft', 'blind'],
  Dossiers: ['check', 'mistaken', 'rules'],
  Grounding: ['ground', 'search', 'snapshots', 'review-answer'],
  Records: ['report', 'keygen', 'sign', 'countersign', 'verify', 'trust', 'records', 'schema'],
  Workspace: ['import', 'pair', 'library', 'runs', 'history', 'backup'],
}

const program = new Command('voirdire')
  .description('Find out whether an LLM judge can be believed. Results can reject. They cannot approve.')
  .version(version)
  .exitOverride()
  .configureHelp({ subcommandTerm: (command) => command.name() })
  .addHelpText(
    'after',
    '\nFor a command’s options: voirdire COMMAND --help\nExit codes: 0 nothing rejected, 1 rejected, 2 bad usage or input, 3 inconclusive,\n4 unfinished and resumable.',
  )
for (const [heading, names] of Object.entries(GROUPS)) {
  program.commandsGroup(`${heading}:`)
  for (const name of names) commands[`./commands/${name}.ts`]!(program)
}
program.helpCommand('help [command]', 'describe a command')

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
