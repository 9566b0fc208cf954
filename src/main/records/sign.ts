import type { z } from 'zod'
import { allowedDecisions, allows, type Decision } from '../../shared/decisions'
import { UserError } from '../../shared/errors'
import { words } from '../../shared/format'
import type { Manifest, Provenance } from '../../shared/manifest'
import type { recordCalls, RecordSummary } from '../../shared/records'
import type { Context } from '../context'
import { writeOutput } from '../export/output'
import type { RunKind } from '../runs/kind'
import { kindNamed } from '../runs/kinds'
import { getRun } from '../runs/runs'
import { appendHistory } from '../store/history'
import { now, sha256 } from '../store/ids'
import type { Workspace } from '../store/workspace'
import { ArchiveWriter, digestOf } from './archive'
import { assessAfresh, type Assessed } from './assess'
import { type Contents, FILE, loadContents, packContents } from './contents'
import { type Signer, signPayload, writeEnvelope } from './envelope'
import { historyHead } from './history'
import { toJson, toJsonLines } from './json'
import { type SigningKey, unlockKey } from './keys'
import { PRESENTATIONS } from './kinds'
import { provenanceOf } from './provenance'
import { renderReport } from './report/render'
import { resultsFile } from './results-file'
import { statementOf } from './statement'
import { getRecord, keepRecord, recordsOfRun } from './store'
import { withholdNames, withholdText } from './withhold'

type Request = z.output<(typeof recordCalls)['records.sign']['input']>

type Pieces = Record<string, Iterable<Buffer>>

function filesOf(manifest: Manifest, kind: RunKind, contents: Contents, { results, detail }: Assessed): Pieces {
  const whole = {
    [FILE.results]: [toJson(resultsFile(manifest.run, results))],
    [FILE.rows]: toJsonLines(detail.rows),
    ...packContents(contents),
  }
  if (manifest.documents) return { [FILE.report]: [renderReport({ about: manifest, results, detail })], ...whole }
  const bare = withholdText(kind.results, results, PRESENTATIONS[kind.name].kept)
  const files = Object.fromEntries(Object.entries(whole).map(([name, pieces]) => [name, digestOf(pieces)]))
  return {
    [FILE.report]: [renderReport({ about: manifest, results: bare, detail: null })],
    [FILE.results]: [toJson(resultsFile(manifest.run, bare))],
    [FILE.hashes]: [toJson({ files, inputs: contents.inputs })],
  }
}

function seal(manifest: Manifest, files: Pieces, key: SigningKey): { id: string; signer: Signer; archive: Buffer } {
  const writer = new ArchiveWriter()
  const digests = Object.fromEntries(Object.entries(files).map(([name, pieces]) => [name, writer.add(name, pieces)]))
  const payload = toJson(statementOf(manifest, digests))
  const { signature, signer } = signPayload(payload, key)
  writer.add(FILE.envelope, [writeEnvelope(payload, [signature])])
  return { id: sha256(payload), signer, archive: writer.finish() }
}

/** Two standing records of one run never disagree: signing it otherwise than before is a correction, and says so. */
function recordsReplaced(context: Context, { run, decision, reason, replaces }: Request): string[] {
  const differs = ({ manifest: { sign_off }, replacedBy }: RecordSummary): boolean =>
    !replacedBy && (sign_off.decision !== decision || sign_off.reason !== reason)
  const named = replaces === undefined ? [] : [getRecord(context, replaces)]
  return [...new Set([...recordsOfRun(context, run).filter(differs), ...named].map(({ id }) => id))]
}

function assertSignable(workspace: Workspace, { run }: Provenance, decision: Decision): void {
  if (getRun(workspace, run.id).opened) {
    throw new UserError('This run came out of someone else’s record. Countersign that record instead.')
  }
  if (!allows(run.outcome, decision)) {
    const allowed = allowedDecisions(run.outcome).join(' or ')
    throw new UserError(
      `“${run.name}” is ${words(run.outcome)}, and a decision is never more lenient. Sign ${allowed}.`,
    )
  }
}

/** Every ruling on a run, its deletion and its signing are in the history. */
const revisionOf = (workspace: Workspace, run: string): number =>
  workspace.count("SELECT count(*) FROM history WHERE detail ->> '$.run' = ?", run)

/** A large record takes long to make, so the workspace is locked only to keep it, and only if the run is unchanged. */
export function signRun(context: Context, request: Request): RecordSummary {
  const { workspace } = context
  const { run, decision, reason } = request
  const revision = revisionOf(workspace, run)
  const provenance = provenanceOf(workspace, run)
  provenance.notes = request.notes ?? provenance.notes
  const { name, outcome } = provenance.run
  assertSignable(workspace, provenance, decision)
  const key = unlockKey(request.key, request.passphrase)

  const kind = kindNamed(provenance.run.kind)
  const contents = loadContents(workspace, kind, run)
  const assessment = assessAfresh(kind, contents.material)
  if (assessment.results.outcome !== outcome || assessment.unanswered.length > 0) {
    throw new UserError(
      `The stored outcome of “${name}” does not follow from its replies under this method. Run it again.`,
    )
  }

  const manifest: Manifest = {
    ...(request.documents ? provenance : withholdNames(provenance)),
    sign_off: {
      decision,
      reason,
      analyst: key.name,
      signed_at: now(),
      replaces: recordsReplaced(context, request),
      history: historyHead(workspace),
    },
  }
  const { id, signer, archive } = seal(manifest, filesOf(manifest, kind, contents, assessment), key)

  return workspace.transaction(() => {
    if (revisionOf(workspace, run) !== revision) throw new UserError(`“${name}” changed meanwhile. Read it again.`)
    keepRecord(workspace, { id, run, opened: false, manifest, signers: [signer] }, archive)
    workspace.run('UPDATE runs SET signed = 1, notes = ? WHERE id = ?', provenance.notes, run)
    appendHistory(workspace, 'record.signed', { record: id, run, name, decision, analyst: key.name })
    // Last, so that a run is not signed unless its record was saved.
    writeOutput(workspace, request.path, archive)
    return getRecord(context, id)
  })
}
