import { extname } from 'node:path'
import { type Command, Option } from 'commander'
import { UserError } from '../../../shared/errors'
import { EXPORT_FORMATS, type ExportFormat } from '../../../shared/record-words'
import { answer, command, type CommonOptions } from '../command'
import { type OutOptions, withOutOption } from '../out-option'

export default (program: Command): Command =>
  withOutOption(
    command(
      program,
      'report <run-or-record>',
      'save a report (.html, .pdf), rows (.csv, .jsonl), JUnit (.xml) or a record (.zip)',
    ),
    'the file to write',
  )
    .addOption(new Option('--format <format>', 'by default, the extension of the file').choices(EXPORT_FORMATS))
    .action((of: string, options: CommonOptions & OutOptions & { format?: ExportFormat }) =>
      answer(options, async (call) => {
        const { out: path } = options
        const format = options.format ?? EXPORT_FORMATS.find((name) => `.${name}` === extname(path).toLowerCase())
        if (!format)
          throw new UserError(`End the file’s name in one of ${EXPORT_FORMATS.join(', ')}, or give --format.`)
        if (format === 'pdf') {
          const { printWithElectron } = await import('../print')
          await call('records.savePdf', { pdf: printWithElectron(await call('records.report', { of })), path })
        } else await call('records.export', { of, format, path })
        const { record } = await call('records.view', { of })
        const json = { file: path, format, record: record?.id ?? null, draft: !record }
        return { json, text: `Saved ${path}${record ? '' : ', an unsigned draft'}` }
      }),
    )
