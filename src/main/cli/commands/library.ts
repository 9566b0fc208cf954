import type { Command } from 'commander'
import { libraryText } from '../answers/library'
import { answer, command, type CommonOptions } from '../command'

export default (program: Command): Command =>
  command(program, 'library', 'list the documents and sets of pairs in the workspace')
    .option('--search <text>', 'only those with this in their name')
    .action((options: CommonOptions & { search?: string }) =>
      answer(options, async (call) => {
        const listing = { search: options.search, limit: 1000 }
        const { rows: documents } = await call('library.documents', listing)
        const { rows: sets } = await call('library.pairSets', listing)
        return {
          json: { documents, sets },
          text: libraryText(documents, sets) || 'Nothing here. Try: voirdire import FOLDER',
        }
      }),
    )
