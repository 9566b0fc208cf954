import type { Command } from 'commander'
import type { Call } from '../../../shared/calls'
import { count } from '../../../shared/format'
import { compareWithFile, draftAnswer } from '../answers/draft'
import { type Answer, answer, asList, command, type CommonOptions } from '../command'
import { columns } from '../output'

interface Options extends CommonOptions {
  keep?: string[]
  drop?: string[]
  tasks?: string
  out?: string
}

async function listDrafts(call: Call): Promise<Answer> {
  const { rows } = await call('controls.drafts', { limit: 1000 })
  const lines = rows.map(({ id, createdAt, controls, name }) => [
    id,
    createdAt.slice(0, 10),
    count(controls, 'control'),
    name,
  ])
  return { json: { drafts: rows }, text: columns(lines, '') || 'No drafts yet. Try: voirdire controls --help' }
}

export default (program: Command): Command =>
  command(program, 'draft [id]', 'review a set of controls and write it out; with no id, list the sets')
    .option('--keep <ids>', 'keep these controls, which is how a model’s flaws join the set', asList)
    .option('--drop <ids>', 'drop these controls', asList)
    .option('--tasks <pairs>', 'task pairs to measure the difficulty against')
    .option('--out <file>', 'write the set’s pairs')
    .action((draft: string | undefined, { keep = [], drop = [], tasks, out, ...options }: Options) =>
      answer(options, async (call) => {
        if (draft === undefined) return listDrafts(call)
        await call('controls.review', { draft, ids: keep, status: 'kept' })
        await call('controls.review', { draft, ids: drop, status: 'dropped' })
        await compareWithFile(call, draft, tasks)
        if (out) await call('controls.export', { draft, path: out, inputs: tasks ? [tasks] : [] })
        return draftAnswer(call, draft, out)
      }),
    )
