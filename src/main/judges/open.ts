import { UserError } from '../../shared/errors'
import { isRecorded, isServerKind, splitSpec } from '../../shared/judge-spec'
import type { JudgeConfig, Purpose, Terms } from '../../shared/judges'
import type { Context } from '../context'
import { builtInJudge, builtInSpecs, isBuiltIn } from './built-in'
import { commandFolder, judgeConsents, requireConsent } from './consent'
import { endpointOf } from './endpoint'
import { PROVIDERS } from './providers'
import { commandJudge, splitCommand } from './providers/command'
import { JudgeQueue } from './queue'

const COMMAND_CONCURRENCY = 4

/** Refuses a judge that could never be called. Use it before storing anything. */
export function checkJudge(context: Context, config: JudgeConfig, purpose: Purpose): void {
  const { kind, name } = splitSpec(config.spec)
  const builtIn = builtInSpecs(purpose)
  if (config.byFile && !isServerKind(kind)) throw new UserError('Batch files are for judges that are models.')
  if (kind === 'command') splitCommand(name)
  else if (isServerKind(kind)) {
    if (!name) throw new UserError(`Name a model, as in ${kind}:MODEL.`)
    if (kind === 'anthropic' && config.temperature !== undefined) {
      throw new UserError('Anthropic’s models take no temperature.')
    }
    if (!config.byFile || config.baseUrl !== undefined) endpointOf(context, kind, config)
  } else if (!builtIn.includes(config.spec)) {
    const choices = ['openai:MODEL', 'ollama:MODEL', 'anthropic:MODEL', 'command:PROGRAM', ...builtIn]
    throw new UserError(`There is no judge “${config.spec}” for this job. Choose from: ${choices.join(', ')}.`)
  }
}

export function assertReachable({ spec, byFile }: JudgeConfig): void {
  if (!byFile && !isRecorded(spec)) return
  throw new UserError(
    `${spec} cannot be called from here. Its calls travel in batch files: use batch export and batch import.`,
  )
}

/** A judge behind the queue that paces and retries its calls. It needs the analyst's consent first. */
export async function openJudge(context: Context, config: JudgeConfig, terms: Terms = {}): Promise<JudgeQueue> {
  assertReachable(config)
  requireConsent(context, judgeConsents(context, config))
  const { concurrency, timeoutSeconds } = terms
  if (isBuiltIn(config.spec)) return new JudgeQueue(builtInJudge(config.spec), { concurrency: 1 })
  const { kind, name } = splitSpec(config.spec)
  if (kind === 'command') {
    const judge = commandJudge(name, { cwd: commandFolder(context, name), env: context.env })
    return new JudgeQueue(judge, { concurrency: concurrency ?? COMMAND_CONCURRENCY, timeoutSeconds })
  }
  if (!isServerKind(kind)) throw new UserError(`This version has no judge “${config.spec}”.`)
  const endpoint = endpointOf(context, kind, config)
  const provider = PROVIDERS[kind]
  return new JudgeQueue(await provider.open(endpoint), {
    concurrency: concurrency ?? provider.concurrency,
    timeoutSeconds,
    key: endpoint.key,
    chargesForCaching: provider.chargesForCaching,
  })
}
