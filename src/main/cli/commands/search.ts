import type { Command } from 'commander'
import { UserError } from '../../../shared/errors'
import { answer, command, type CommonOptions } from '../command'
import { profileFrom, type SearchOptions, snapshotFrom, withSearchOptions } from '../search-options'

const SHOWN_CHARACTERS = 300

export default (program: Command): Command =>
  withSearchOptions(command(program, 'search <query>', 'search a knowledge base as a grounding run would')).action(
    (query: string, options: CommonOptions & SearchOptions) =>
      answer(options, async (call) => {
        const given = await profileFrom(call, options)
        const snapshot = await snapshotFrom(call, options)
        if (!snapshot && !given.url) throw new UserError('Name the knowledge base: --kb PATH.')
        const { fragments, profile } = await call('grounding.search', { query, snapshot, profile: given })
        const { describeProfile } = await import('../../../shared/search')
        const found = fragments.map(
          ({ id, score, text }) =>
            `${score?.toFixed(3) ?? ''}  ${id ?? ''}\n  ${text.slice(0, SHOWN_CHARACTERS).replace(/\s+/g, ' ')}`,
        )
        return {
          json: { snapshot, profile, fragments },
          text: found.join('\n\n') || `Nothing found (${describeProfile(profile)}).`,
        }
      }),
  )
