import { z } from 'zod'
import { allows } from '../../shared/decisions'
import { count, words } from '../../shared/format'
import { judgeConfigSchema } from '../../shared/judges'
import { METHOD_VERSION, OUTCOME_LABELS } from '../../shared/outcome'
import type { RunKind } from '../runs/kind'
import { kindNamed } from '../runs/kinds'
import { sha256 } from '../store/ids'
import { assessAfresh, type Assessed } from './assess'
import { isThisBuild } from './build'
import { type Contents, FILE, modelsOf, unpackContents } from './contents'
import { firstDifference } from './difference'
import type { Sealed } from './integrity'
import { linesOf, parseJson } from './json'
import type { AnyResults, Reported } from './kinds/presentation'
import { renderReport } from './report/render'
import { resultsFile } from './results-file'
import { insist, type Steps } from './steps'

export type Recomputed = Assessed & { contents: Contents }

const recordedResults = ({ files }: Sealed): unknown => parseJson(files.get(FILE.results))

function checkDecision(record: Sealed): string {
  const { run, sign_off } = record.manifest
  const { data } = z.object({ outcome: z.string() }).safeParse(recordedResults(record))
  insist(data?.outcome === run.outcome, `${FILE.results} does not give the outcome that was signed, ${run.outcome}.`)
  const pairing = `“${words(sign_off.decision)}” on a run that is ${words(run.outcome)}`
  insist(allows(run.outcome, sign_off.decision), `The decision is more lenient than the outcome: ${pairing}.`)
  return `The analyst signed ${pairing}.`
}

function checkInputs(kind: RunKind, { manifest, files }: Sealed): Contents {
  insist(sha256(files.get(FILE.spec)!) === manifest.run.spec_sha256, `${FILE.spec} is not the spec that the run fixed.`)
  const contents = unpackContents(kind, files)
  const { data } = z.object({ judge: judgeConfigSchema }).safeParse(contents.material.spec)
  insist((data?.judge.spec ?? null) === manifest.run.judge, `${FILE.spec} names another judge than the record does.`)
  return contents
}

function checkReplies({ manifest }: Sealed, { contents, unanswered }: Recomputed): string {
  insist(
    unanswered.length === 0,
    `No reply is there for ${count(unanswered.length, 'call')}, from ${unanswered[0]} on.`,
  )
  const isAsStated = JSON.stringify(modelsOf(contents.replies())) === JSON.stringify(manifest.run.models)
  insist(isAsStated, 'The replies name other models than the record does.')
  return manifest.run.judge ? 'Every call that counts has its reply.' : 'This run has no calls.'
}

function checkResults(kind: RunKind, record: Sealed, contents: Contents): Recomputed {
  const { manifest, files } = record
  const assessed = assessAfresh(kind, contents.material)
  const compared = [
    [FILE.results, recordedResults(record), resultsFile(manifest.run, assessed.results)],
    [FILE.rows, Array.from(linesOf(files.get(FILE.rows)!), parseJson), assessed.detail.rows],
  ] as const
  for (const [name, recorded, recomputed] of compared) {
    const difference = firstDifference(recorded, recomputed, { exact: isThisBuild(manifest) })
    insist(!difference, `In ${name}, ${difference}.`)
  }
  return { ...assessed, contents }
}

/** Only the build that drew a report can draw it again. Every release marks the outcome that its report states. */
function checkReport(steps: Steps, { manifest, files }: Sealed, findings: Omit<Reported, 'about'>): void {
  if (!isThisBuild(manifest)) {
    const stated = OUTCOME_LABELS[manifest.run.outcome]
    return files.get(FILE.report)!.includes(`id="outcome">${stated}<`)
      ? steps.note(
          'report',
          'skipped',
          `Another build (${manifest.release}) drew it, so only its outcome was compared.`,
        )
      : steps.note('report', 'failed', `${FILE.report} does not state the outcome that was signed, “${stated}”.`)
  }
  steps.take('report', () => {
    const isSame = renderReport({ about: manifest, ...findings }).equals(files.get(FILE.report)!)
    insist(isSame, `${FILE.report} is not the report that these results and this sign-off give.`)
    return 'Drawn again, it is the same byte for byte.'
  })
}

function obstacleToRecomputing({ manifest: { method, documents } }: Sealed): string | null {
  if (method !== METHOD_VERSION) return `The record follows method ${method}, and this release ${METHOD_VERSION}.`
  return documents ? null : 'The record holds only hashes of the documents and replies.'
}

/** The steps that catch what was altered before signing. */
export function checkConsistency(steps: Steps, record: Sealed): Recomputed | undefined {
  steps.take('decision', () => checkDecision(record))

  const obstacle = obstacleToRecomputing(record)
  if (obstacle) {
    for (const id of ['inputs', 'replies'] as const) steps.note(id, 'skipped', obstacle)
    steps.note('results', 'skipped', `Nothing was recomputed. ${obstacle}`)
    checkReport(steps, record, { results: recordedResults(record) as AnyResults, detail: null })
    return undefined
  }

  const kind = kindNamed(record.manifest.run.kind)
  const contents = steps.take(
    'inputs',
    () => checkInputs(kind, record),
    ({ inputs }) => `The spec, and the ${count(inputs.length, 'text')} that it names.`,
  )
  if (!contents) return undefined
  const recomputed = steps.take(
    'results',
    () => checkResults(kind, record, contents),
    ({ detail }) => `The outcome, every figure and ${count(detail.rows.length, 'row')} come out the same.`,
  )
  if (!recomputed) return undefined
  steps.take('replies', () => checkReplies(record, recomputed))
  checkReport(steps, record, recomputed)
  return recomputed
}
