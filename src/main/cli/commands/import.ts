import { type Command, Option } from 'commander'
import { UserError } from '../../../shared/errors'
import type { ImportedDocuments, SortedFiles } from '../../../shared/library'
import { libraryText } from '../answers/library'
import { answer, command, type CommonOptions } from '../command'
import { type MapOptions, withMapOption } from '../map-option'
import { warn } from '../output'

interface Options extends CommonOptions, MapOptions {
  as?: keyof SortedFiles
}

export default (program: Command): Command =>
  withMapOption(
    command(program, 'import <paths...>', 'add documents, folders of them, or tables of pairs to the library'),
  )
    .addOption(
      new Option('--as <kind>', 'what the files hold (default: tables hold pairs)').choices(['documents', 'pairs']),
    )
    .action((paths: string[], { map: mapping, as = mapping && 'pairs', ...options }: Options) =>
      answer(options, async (call) => {
        const files = as ? { pairs: [], documents: [], [as]: paths } : await call('library.sortFiles', { paths })
        const sets = files.pairs.length > 0 ? await call('library.importPairs', { paths: files.pairs, mapping }) : []
        const { documents, refused }: ImportedDocuments =
          files.documents.length > 0
            ? await call('library.importDocuments', { paths: files.documents })
            : { documents: [], refused: [] }
        const reasons = refused.map(({ reason }) => reason)
        if (sets.length + documents.length === 0) throw new UserError(reasons.join('\n'))
        for (const reason of reasons) warn(`voirdire: ${reason}`)
        return { json: { documents, sets, refused }, text: libraryText(documents, sets) }
      }),
    )
