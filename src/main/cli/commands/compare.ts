import type { Command } from 'commander'
import { number, percent, pValue } from '../../../shared/format'
import { LIMIT_LINE } from '../../../shared/outcome'
import { answer, command, type CommonOptions } from '../command'
import { columns } from '../output'

export default (program: Command): Command =>
  command(program, 'compare <first> <second>', 'compare two trials on the pairs that both judged').action(
    (first: string, second: string, options: CommonOptions) =>
      answer(options, async (call) => {
        const comparison = await call('trials.compare', { first, second })
        const table = columns([
          ['Check', 'Pairs', 'First', 'Second', 'Second better', 'Second worse', 'Paired sign test'],
          ...comparison.measures.map((measure) => [
            measure.name,
            number(measure.first.n),
            percent(measure.first.rate),
            percent(measure.second.rate),
            number(measure.first_higher),
            number(measure.second_higher),
            pValue(measure.p),
          ]),
        ])
        return {
          json: { ...comparison, limit: LIMIT_LINE },
          text: [comparison.headline, table, LIMIT_LINE].join('\n\n'),
        }
      }),
  )
