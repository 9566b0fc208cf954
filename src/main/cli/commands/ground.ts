import { type Command, InvalidArgumentError } from 'commander'
import type { ProfileInput } from '../../../shared/search'
import { answer, asList, asNumber, command, type CommonOptions } from '../command'
import { judgeFrom, type JudgeOptions, withJudgeOptions, workOn } from '../judge-options'
import { type MapOptions, withMapOption } from '../map-option'
import { warn } from '../output'
import { profileFrom, type SearchOptions, snapshotFrom, withSearchOptions } from '../search-options'

interface Options extends CommonOptions, JudgeOptions, SearchOptions, MapOptions {
  search?: ProfileInput
  earlierQuestions?: number
  tool?: string[]
  time?: string
  window?: number
  settingsMatch?: string
  gaps?: string
  name?: string
}

function asSearch(value: string): ProfileInput {
  if (value === 'logged' || value === 'snapshot') return { source: value }
  if (/^https?:\/\//i.test(value)) return { source: 'http', url: value }
  throw new InvalidArgumentError('It must be logged, snapshot, or the http(s) URL of the bot’s search.')
}

export default (program: Command): Command =>
  withMapOption(
    withSearchOptions(
      withJudgeOptions(
        command(program, 'ground <conversations>', 'judge a bot’s answers: made up, not made up, or no evidence'),
      ),
    ),
  )
    .option('--search <source>', 'logged, snapshot or a URL (default: logged if the log has fragments)', asSearch)
    .option('--earlier-questions <n>', 'how many earlier questions the bot searches with (default: 0)', asNumber)
    .option('--tool <names>', 'the tools whose results are logged fragments (default: all)', asList)
    .option('--time <time>', 'the time of conversations that have none')
    .option('--window <days>', 'shorten the 14 days allowed between a conversation and the base', asNumber)
    .option('--settings-match <statement>', 'state on the record that the snapshot search has the bot’s settings')
    .option('--gaps <file>', 'write the gaps in the base as CSV')
    .option('--name <name>', 'the name of the run')
    .action((path: string, options: Options) =>
      answer(options, async (call) => {
        const { run, warnings } = await call('grounding.create', {
          conversations: { path, mapping: options.map },
          name: options.name,
          judge: judgeFrom(options),
          profile: await profileFrom(call, options, {
            ...options.search,
            earlier_questions: options.earlierQuestions,
            tools: options.tool,
          }),
          snapshot: await snapshotFrom(call, options),
          kbTime: options.kbTime,
          time: options.time,
          windowDays: options.window,
          settingsMatch: options.settingsMatch,
        })
        for (const warning of warnings) warn(`voirdire: ${warning}`)
        await workOn(call, run.id, options)
        if (options.gaps !== undefined) {
          const inputs = [path, options.kb ?? [], options.profile ?? []].flat()
          await call('grounding.exportGaps', { run: run.id, path: options.gaps, inputs })
        }
        return (await import('../answers/grounding')).groundingAnswer(call, run.id)
      }),
    )
