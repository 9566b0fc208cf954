import type { Command } from 'commander'
import { count } from '../../../shared/format'
import { answer, command, type CommonOptions } from '../command'
import { columns } from '../output'

export default (program: Command): Command =>
  command(program, 'snapshots', 'list the snapshots of knowledge bases, and the saved search profiles').action(
    (options: CommonOptions) =>
      answer(options, async (call) => {
        const { describeProfile } = await import('../../../shared/search')
        const { rows: snapshots } = await call('snapshots.list', { limit: 1000 })
        const profiles = await call('profiles.list', {})
        const lines = [
          ...snapshots.map(({ id, name, captured_at, dated_by, articles }) => [
            id,
            name,
            `${count(articles, 'article')}, ${captured_at} (dated by the ${dated_by})`,
          ]),
          ...profiles.map(({ name, profile }) => ['profile', name, describeProfile(profile)]),
        ]
        return { json: { snapshots, profiles }, text: columns(lines, '') || 'No snapshots yet. --kb PATH makes one.' }
      }),
  )
