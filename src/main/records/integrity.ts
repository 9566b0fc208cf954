import { count, list } from '../../shared/format'
import type { Manifest } from '../../shared/manifest'
import { METHOD_VERSION } from '../../shared/outcome'
import { sha256 } from '../store/ids'
import type { Entry } from './archive'
import { isThisBuild } from './build'
import { FILE, type Files, signedFiles } from './contents'
import { type Envelope, envelopeSchema, type Signer, signerOf } from './envelope'
import { parseJson } from './json'
import { type Statement, statementSchema } from './statement'
import { insist, type Steps } from './steps'

const MOST_ENVELOPE_BYTES = 2 ** 24

/** A record whose signatures and digests hold. */
export interface Sealed {
  id: string
  envelope: Envelope
  signers: Signer[]
  manifest: Manifest
  files: Files
}

function readEnvelope(entries: Entry[]): { envelope: Envelope; statement: Statement } {
  const entry = entries.find(({ name }) => name === FILE.envelope)
  insist(entry, `${FILE.envelope} is missing.`)
  const bytes = entry.size <= MOST_ENVELOPE_BYTES ? entry.read() : null
  const { data: envelope } = envelopeSchema.safeParse(bytes && parseJson(bytes))
  insist(envelope, `${FILE.envelope} is not a DSSE envelope with a signature.`)
  const { data: statement } = statementSchema.safeParse(parseJson(envelope.payload))
  insist(statement, `${FILE.envelope} does not hold the statement of a record.`)
  return { envelope, statement }
}

function checkSignatures(envelope: Envelope, knownKeys: string[]): Signer[] {
  const signers = envelope.signatures.map((signature, index) => {
    const signer = signerOf(envelope.payload, signature, knownKeys)
    const advice = signature.signer ? '' : ' It carries no key: if another tool made it, trust that signer’s key.'
    insist(signer, `Signature ${index + 1} of ${envelope.signatures.length} does not match what it signs.${advice}`)
    return signer
  })
  insist(new Set(signers.map(({ publicKey }) => publicKey)).size === signers.length, 'One key has signed twice.')
  return signers
}

function checkNames(entries: Entry[], { subject, predicate }: Statement): string[] {
  const signed = subject.map(({ name }) => name)
  const awaited = new Set([FILE.envelope, ...signed])
  const added = entries.filter(({ name }) => !awaited.delete(name)).map(({ name }) => name)
  insist(added.length === 0, `Added, and not signed: ${list(added.slice(0, 5))}.`)
  insist(awaited.size === 0, `Signed, and missing: ${list([...awaited].slice(0, 5))}.`)

  // Another build may add files, and another method may have different ones.
  const layout = predicate.method === METHOD_VERSION ? signedFiles(predicate.documents) : [FILE.results, FILE.report]
  const lacking = layout.filter((name) => !signed.includes(name))
  insist(lacking.length === 0, `The record lacks ${list(lacking)}.`)
  const foreign = isThisBuild(predicate) ? signed.filter((name) => !layout.includes(name)) : []
  insist(foreign.length === 0, `No part of such a record: ${list(foreign.slice(0, 5))}.`)
  return signed
}

function checkDigests(entries: Entry[], { subject }: Statement): Files {
  const files: Files = new Map()
  for (const { name, digest } of subject) {
    insist(!files.has(name), `The statement names ${name} twice.`)
    const bytes = entries.find((entry) => entry.name === name)?.read()
    insist(bytes && sha256(bytes) === digest.sha256, `${name} is not the file that was signed.`)
    files.set(name, bytes)
  }
  return files
}

/** The steps that catch a change after signing. Only signed files are unpacked. */
export function checkIntegrity(steps: Steps, entries: Entry[], knownKeys: string[]): Sealed | undefined {
  const read = steps.take(
    'envelope',
    () => readEnvelope(entries),
    () => 'A DSSE envelope over an in-toto statement.',
  )
  if (!read) return undefined
  const { envelope, statement } = read
  const signers = steps.take(
    'signatures',
    () => checkSignatures(envelope, knownKeys),
    ({ length }) => `${count(length, 'Ed25519 signature')}, over this statement.`,
  )
  if (!signers) return undefined
  const named = steps.take(
    'files',
    () => checkNames(entries, statement),
    ({ length }) => `The ${count(length, 'file')} that the statement names, and no other.`,
  )
  const files =
    named &&
    steps.take(
      'digests',
      () => checkDigests(entries, statement),
      () => 'Every file has the SHA-256 that was signed.',
    )
  return files && { id: sha256(envelope.payload), envelope, signers, manifest: statement.predicate, files }
}
