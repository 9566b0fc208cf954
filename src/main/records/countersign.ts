import { UserError } from '../../shared/errors'
import { short } from '../../shared/record-words'
import type { RecordSummary } from '../../shared/records'
import type { Context } from '../context'
import { writeOutput } from '../export/output'
import { appendHistory } from '../store/history'
import { ArchiveWriter } from './archive'
import { FILE } from './contents'
import { MOST_SIGNATURES, type Signed, signPayload, writeEnvelope } from './envelope'
import type { Sealed } from './integrity'
import { unlockKey } from './keys'
import { getArchive, getRecord, keepRecord } from './store'
import { examineSound } from './verify'

const keptRecord = (context: Context, id: string): Sealed =>
  examineSound(context, getArchive(context.workspace, id), `The record ${short(id)}`).sealed

const hasSigned = ({ signers }: Sealed, key: string): boolean => signers.some(({ publicKey }) => publicKey === key)

/** Only the envelope changes, so the record keeps its id and its earlier signatures. */
function addSignatures(context: Context, record: Sealed, added: Signed[]): void {
  const { workspace } = context
  const signatures = [...record.envelope.signatures, ...added.map(({ signature }) => signature)]
  if (signatures.length > MOST_SIGNATURES) throw new UserError(`A record takes ${MOST_SIGNATURES} signatures at most.`)
  const archive = new ArchiveWriter()
  for (const [name, bytes] of record.files) archive.add(name, [bytes])
  archive.add(FILE.envelope, [writeEnvelope(record.envelope.payload, signatures)])
  const signers = [...record.signers, ...added.map(({ signer }) => signer)]
  keepRecord(workspace, { ...getRecord(context, record.id), signers }, archive.finish())
  for (const { signer } of added) {
    const detail = { record: record.id, name: record.manifest.run.name, analyst: signer.name }
    appendHistory(workspace, 'record.countersigned', detail)
  }
}

/** Gives a kept record the signatures that another copy of it has. */
export function mergeSignatures(context: Context, copy: Sealed): RecordSummary {
  const kept = keptRecord(context, copy.id)
  const gained = copy.signers
    .map((signer, index) => ({ signer, signature: copy.envelope.signatures[index]! }))
    .filter(({ signer }) => !hasSigned(kept, signer.publicKey))
  if (gained.length > 0) addSignatures(context, kept, gained)
  return getRecord(context, copy.id)
}

/** The record is verified again first: nobody should vouch for what does not hold. */
export function countersign(
  context: Context,
  request: { record: string; key: string; passphrase: string; path: string },
): RecordSummary {
  const { workspace } = context
  const key = unlockKey(request.key, request.passphrase)
  return workspace.transaction(() => {
    const { id } = getRecord(context, request.record)
    const kept = keptRecord(context, id)
    if (hasSigned(kept, key.publicKey)) throw new UserError('That key has signed this record already.')
    addSignatures(context, kept, [signPayload(kept.envelope.payload, key)])
    writeOutput(workspace, request.path, getArchive(workspace, id))
    return getRecord(context, id)
  })
}
