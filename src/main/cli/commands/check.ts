import { type Command, InvalidArgumentError, Option } from 'commander'
import type { AxisStates } from '../../../shared/check-results'
import type { DeliveryFormat } from '../../../shared/dossiers'
import { checkAnswer } from '../answers/check'
import { answer, asList, command, type CommonOptions } from '../command'
import { warn } from '../output'

interface Options extends CommonOptions {
  evidence?: string
  state?: AxisStates
  name?: string
  out?: string
  format?: DeliveryFormat
  csv?: string
  traces?: boolean
}

function asStates(value: string, earlier: Record<string, string> = {}): Record<string, string> {
  const pairs = asList(value).map((pair) => /^(.+?)\s*=\s*(\w+)$/.exec(pair)?.slice(1))
  if (pairs.includes(undefined)) throw new InvalidArgumentError('Write it as AXIS=STATE, such as trials=failed.')
  return { ...earlier, ...(Object.fromEntries(pairs as [string, string][]) as Record<string, string>) }
}

export default (program: Command): Command =>
  command(program, 'check <dossiers...>', 'check dossiers against their evidence, by rules and with no model')
    .option('--evidence <file>', 'JSON or a table, for every dossier (default: NAME.evidence.json beside each)')
    .option(
      '--state <axis=state>',
      'set an axis to measured, measured_zero, truncated, not_fetched or failed',
      asStates,
    )
    .option('--name <name>', 'what to call the run')
    .option('--out <path>', 'write the delivered copy: a .md or .html file, or a folder for several')
    .addOption(
      new Option('--format <format>', 'of the delivered copies (default: by extension, or md)').choices(['md', 'html']),
    )
    .option('--csv <file>', 'write every finding to a CSV file')
    .option('--traces', 'also list every figure, with the place in the evidence that it traces to')
    .action((paths: string[], options: Options) =>
      answer(options, async (call) => {
        const { evidence, name, state: states, out, format, csv } = options
        const { run, refused, inputs } = await call('checks.ofFiles', { paths, evidence, name, states })
        for (const { reason } of refused) warn(`voirdire: ${reason}`)
        const delivered = out === undefined ? [] : await call('checks.deliver', { run, path: out, format, inputs })
        if (csv !== undefined)
          await call('checks.exportFindings', { run, path: csv, inputs: [...inputs, ...delivered] })
        const { json, text, exit } = await checkAnswer(call, run, { withTraces: options.traces })
        return {
          json: { ...json, refused, delivered },
          text: [text, ...delivered.map((path) => `Delivered ${path}`)].join('\n'),
          exit,
        }
      }),
    )
