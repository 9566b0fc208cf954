import type { Command } from 'commander'
import { count } from '../../../shared/format'
import { answer, command, type CommonOptions } from '../command'
import { warn } from '../output'

interface Options extends CommonOptions {
  name?: string
  task?: string
  out?: string
}

export default (program: Command): Command =>
  command(program, 'pair <left-folder> <right-folder>', 'pair the documents of two folders by file name')
    .option('--name <name>', 'what to call the set')
    .option('--task <text>', 'the question that both sides answer')
    .option('--out <file>', 'also write the pairs as JSON Lines')
    .action((left: string, right: string, { name, task, out, ...options }: Options) =>
      answer(options, async (call) => {
        const paired = await call('library.pairFolders', { left, right, name, task, out })
        const { set, unmatched, refused } = paired
        for (const { reason } of refused) warn(`voirdire: ${reason}`)
        for (const file of unmatched.left) warn(`voirdire: ${file} has no partner in ${right}.`)
        for (const file of unmatched.right) warn(`voirdire: ${file} has no partner in ${left}.`)
        const next = `voirdire audit ${out ?? set.id} --judge JUDGE`
        return {
          json: paired,
          text: `Saved ${count(set.pairs, 'pair')} as “${set.name}”. To try a judge on them: ${next}`,
        }
      }),
    )
