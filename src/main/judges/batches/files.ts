import { existsSync } from 'node:fs'
import { basename, extname } from 'node:path'
import type { CallOutput } from '../../../shared/calls'
import { UserError } from '../../../shared/errors'
import { count, list } from '../../../shared/format'
import { type BatchFormat, isRecorded, isServerKind, splitSpec, usualFormat } from '../../../shared/judge-spec'
import type { BatchImport } from '../../../shared/judges'
import { writeOutput } from '../../export/output'
import { withoutExtension } from '../../import/files'
import { openJson } from '../../import/tables/json-rows'
import type { Work } from '../../runs/kind'
import { withLease } from '../../runs/lease'
import { assertUnsigned } from '../../runs/runs'
import { PAUSED, withHalt } from '../work/halt'
import { isComplete, type Job } from '../work/job'
import { customId, FORMATS, readResult } from './formats'
import { Intake } from './intake'
import { Packer } from './pack'
import { waitingOn } from './pending'

type Exported = CallOutput<'batches.export'>

interface ExportRequest {
  path: string
  format?: BatchFormat
  model?: string
  replace: boolean
  allow: boolean
}

function workForModel(job: Job): Work {
  const work = job.work()
  if (work && (isRecorded(work.judge.spec) || isServerKind(splitSpec(work.judge.spec).kind))) return work
  throw new UserError('Batch files are for runs whose judge is a model.')
}

function writePacks({ context }: Job, packer: Packer, { path, replace }: ExportRequest): Exported {
  const exported: Exported = { files: [], requests: 0 }
  for (const { lines } of packer.packs()) {
    const part = exported.files.length + 1
    const file = part === 1 ? path : `${withoutExtension(path)}-${part}${extname(path)}`
    if (existsSync(file) && !(replace && part === 1)) throw new UserError(`${file} exists already. Name a new file.`)
    writeOutput(
      context.workspace,
      file,
      lines.values().map((line) => `${line}\n`),
    )
    exported.files.push(file)
    exported.requests += lines.length
  }
  if (packer.overBudget && exported.requests === 0) throw new UserError(packer.overBudget)
  return exported
}

export function exportBatch(job: Job, request: ExportRequest): Promise<Exported> {
  const { format, model, allow } = request
  const { context, run } = job
  return withLease(context.workspace, run, async () => {
    const { outcome } = assertUnsigned(context.workspace, run)
    const planned = workForModel(job)
    const { spec } = planned.judge
    if (isRecorded(spec) !== (model !== undefined)) {
      throw new UserError(
        model
          ? `This run’s judge is ${spec}, and cannot be changed.`
          : 'Name the model that wrote the log: batch export takes --model.',
      )
    }
    const waiting = waitingOn(job)
    if (waiting) throw new UserError(waiting)
    job.authorise(null, allow)
    const work = await withHalt(context, run, async ({ pause }) => {
      const prepared = outcome ? planned : await job.prepare(planned, pause)
      if (pause.aborted) throw new UserError(PAUSED)
      return prepared ?? planned
    })
    const tally = job.tally(work, job.terms())
    const packer = new Packer(tally, {
      run,
      format: FORMATS[format ?? usualFormat(spec)],
      model,
    })
    const exported = isComplete(tally) ? { files: [], requests: 0 } : writePacks(job, packer, request)
    if (!outcome) {
      const names = list(exported.files.map((file) => basename(file)))
      job.saveProgress(tally)
      job.settle(
        isComplete(tally) ? null : `Waiting for the replies to ${count(exported.requests, 'request')} in ${names}.`,
      )
    }
    return exported
  })
}

/** All or nothing: a damaged line leaves the run as it was. */
export function importBatch(job: Job, paths: string[]): Promise<BatchImport> {
  const { workspace } = job.context
  return withLease(workspace, job.run, () => {
    const { name, outcome } = assertUnsigned(workspace, job.run)
    const intake = new Intake(job, workForModel(job))
    return workspace.transaction(() => {
      for (const path of paths) {
        const { rows } = openJson(path, (columns) => Number(columns.includes('custom_id')))
        for (const { value, where } of rows) intake.add(readResult(value, where))
      }
      if (!intake.recognisedAny) {
        throw new UserError(`No reply in ${list(paths.map((path) => basename(path)))} is to a request of “${name}”.`)
      }
      const tally = job.tally(workForModel(job), job.terms())
      const missing = isComplete(tally) ? [] : tally.missing.map(({ key }) => customId(job.run, key))
      if (intake.changed) {
        job.saveProgress(tally)
        // A replayed log is finished even while it lacks calls.
        job.settle(
          outcome || missing.length === 0
            ? null
            : `Waiting for ${count(missing.length, 'more reply', 'more replies')}.`,
        )
      }
      return { ...intake.report, missing }
    })
  })
}
