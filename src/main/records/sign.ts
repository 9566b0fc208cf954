import type { z } from 'zod'
import { allowedDecisions, allows } from '../../shared/decisions'
import { UserError } from '../../shared/errors'
import { words } from '../../shared/format'
import type { Manifest } from '../../shared/manifest'
import type { recordCalls, RecordSummary } from '../../shared/records'
import type { Context } from '../context'
import { writeOutput } from '../export/output'
import type { RunKind } from '../runs/kind'
import { kindNamed } from '../runs/kinds'
import { getRun } from '../runs/runs'
import { appendHistory } from '../store/history'
import { now, sha256 } from '../store/ids'
import { type Files, writeArchive } from './archive'
import { assessContents, type Assessed } from './assess'
import { type Contents, FILE, loadContents, packContents } from './contents'
import { signPayload, writeEnvelope } from './envelope'
import { historyHead } from './history'
import { toJson, toJsonLines } from './json'
import { unlockKey } from './keys'
import { PRESENTATIONS } from './kinds'
import { provenanceOf } from './provenance'
import { renderReport } from './report/render'
import { resultsFile } from './results-file'
import { statementOf } from './statement'
import { getRecord, keepRecord, recordsOfRun, saveNotes } from './store'
import { withholdNames, withholdText } from './withhold'

type Request = z.output<(typeof recordCalls)['records.sign']['input']>

function packRecord(manifest: Manifest, kind: RunKind, contents: Contents, { results, detail }: Assessed): Files {
  const whole: Files = new Map([
    [FILE.results, toJson(resultsFile(manifest.run, results))],
    [FILE.rows, toJsonLines(detail.rows)],
    ...packContents(contents),
  ])
  if (manifest.documents) return whole.set(FILE.report, renderReport({ about: manifest, results, detail }))
  const bare = withholdText(kind.results, results, PRESENTATIONS[kind.name].kept)
  const hashes = {
    files: Object.fromEntries(whole.entries().map(([name, bytes]) => [name, sha256(bytes)])),
    inputs: [...contents.texts.keys()],
  }
  return new Map([
    [FILE.results, toJson(resultsFile(manifest.run, bare))],
    [FILE.hashes, toJson(hashes)],
    [FILE.report, renderReport({ about: manifest, results: bare, detail: null })],
  ])
}

/** Two standing records of one run never disagree: signing it otherwise than before is a correction, and says so. */
function recordsReplaced(context: Context, { run, decision, reason, replaces }: Request): string[] {
  const differs = ({ manifest: { sign_off }, replacedBy }: RecordSummary): boolean =>
    !replacedBy && (sign_off.decision !== decision || sign_off.reason !== reason)
  const named = replaces === undefined ? [] : [getRecord(context, replaces)]
  return [...new Set([...recordsOfRun(context, run).filter(differs), ...named].map(({ id }) => id))]
}

/** The file is written last, within the transaction: a run is not signed unless its record was saved. */
export function signRun(context: Context, request: Request): RecordSummary {
  const { workspace } = context
  const { run, decision, reason } = request
  const key = unlockKey(request.key, request.passphrase)
  return workspace.transaction(() => {
    if (getRun(workspace, run).opened) {
      throw new UserError('This run came out of someone else’s record. Countersign that record instead.')
    }
    if (request.notes !== undefined) saveNotes(workspace, run, request.notes)
    const provenance = provenanceOf(workspace, run)
    const { name, outcome } = provenance.run
    if (!allows(outcome, decision)) {
      const allowed = allowedDecisions(outcome).join(' or ')
      throw new UserError(`“${name}” is ${words(outcome)}, and a decision is never more lenient. Sign ${allowed}.`)
    }

    const kind = kindNamed(provenance.run.kind)
    const contents = loadContents(workspace, kind, run)
    const assessment = assessContents(kind, contents)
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
    const files = packRecord(manifest, kind, contents, assessment)
    const payload = toJson(statementOf(manifest, files))
    const { signature, signer } = signPayload(payload, key)
    const archive = writeArchive(new Map([[FILE.envelope, writeEnvelope(payload, [signature])], ...files]))

    const id = sha256(payload)
    keepRecord(workspace, { id, run, opened: false, manifest, signers: [signer] }, archive)
    workspace.run('UPDATE runs SET signed = 1 WHERE id = ?', run)
    appendHistory(workspace, 'record.signed', { record: id, run, name, decision, analyst: key.name })
    writeOutput(workspace, request.path, archive)
    return getRecord(context, id)
  })
}
