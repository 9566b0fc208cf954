import { type Command, Option } from 'commander'
import type { BlindPair, BlindReport } from '../../../shared/blind'
import { UserError } from '../../../shared/errors'
import { count, number, percent } from '../../../shared/format'
import type { Rate } from '../../../shared/rate'
import { answer, command, type CommonOptions } from '../command'
import { columns } from '../output'

interface Options extends CommonOptions {
  winner?: 'A' | 'B' | 'tie'
  quote?: string
  takeBack?: boolean
  report?: boolean
  whole?: boolean
}

const share = ({ hits, n, rate, low, high }: Rate): string =>
  rate === null
    ? 'none judged'
    : `${number(hits)} of ${number(n)}, ${percent(rate)} (${percent(low)} to ${percent(high)})`

const describeReport = ({ caught, tied, trials }: BlindReport): string =>
  columns([
    ['Flaws you caught', share(caught)],
    ['Nulls you tied', share(tied)],
    ...trials.map(({ run, judge, agreed, kappa }) => [
      `Agreed with ${judge} (${run})`,
      share(agreed),
      `kappa ${kappa?.toFixed(2) ?? 'undefined'}`,
    ]),
  ])

function describePair(pair: BlindPair, whole = false): string {
  const { task, evidence, differences } = pair
  const inFull = whole || differences.length === 0
  return [
    task && `Task: ${task}`,
    ...(inFull
      ? [`Document A:\n${pair.A}`, `Document B:\n${pair.B}`, evidence && `Evidence:\n${evidence}`]
      : [
          ...differences.map(({ A, B }) => `A: ${A.quote}\nB: ${B.quote}`),
          `The rest is worded alike. --whole prints both documents${evidence ? ' and the evidence' : ''}.`,
        ]),
    'Answer with --winner A, B or tie, and --quote.',
  ]
    .filter(Boolean)
    .join('\n\n')
}

export default (program: Command): Command =>
  command(program, 'blind <pairs>', 'judge pairs yourself, one at a time and in random slots')
    .addOption(new Option('--winner <slot>', 'your verdict on the pair last shown').choices(['A', 'B', 'tie']))
    .option('--quote <text>', 'the words that decide it')
    .option('--take-back', 'withdraw your last verdict')
    .option('--whole', 'print the whole documents and evidence, and not only where they differ')
    .option('--report', 'print your catch rate and your agreement with each trial')
    .action((path: string, options: Options) =>
      answer(options, async (call) => {
        const set = (await call('library.importPairs', { paths: [path] }))[0]!.id
        if (options.takeBack) await call('blind.takeBack', { set })
        if (options.winner) {
          const shown = await call('blind.next', { set })
          if (!shown) throw new UserError('Every pair has your verdict already.')
          await call('blind.answer', { set, key: shown.key, winner: options.winner, quote: options.quote })
        }
        const [report, next] = await Promise.all([call('blind.report', { set }), call('blind.next', { set })])
        const body = next && !options.report ? describePair(next, options.whole) : describeReport(report)
        return {
          json: { ...report, next },
          text: `${number(report.answered)} of ${count(report.total, 'pair')} judged.\n\n${body}`,
        }
      }),
    )
