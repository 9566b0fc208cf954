// Reads and forges records as an outsider would, with no part of the product.
import { createHash, generateKeyPairSync, sign } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { unzipSync, zipSync } from 'fflate'
import { fixture } from '../support/paths'

export const PASSPHRASE = 'correct horse'
export const SEVEN_PAIRS = ['pairs', 'judgments'].map((name) => fixture(`cases/seven-pairs/${name}.jsonl`))

export const sha256 = (data) => createHash('sha256').update(data).digest('hex')

/** `files` are text or bytes, by name. */
export const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, data]) => [name, Buffer.from(data)])))

export const unzip = (path) =>
  Object.fromEntries(
    Object.entries(unzipSync(readFileSync(path))).map(([name, bytes]) => [name, Buffer.from(bytes).toString()]),
  )

export const statementIn = (files) => Buffer.from(JSON.parse(files['envelope.json']).payload, 'base64').toString()

const signedBytes = (payload) =>
  Buffer.concat([Buffer.from(`DSSEv1 28 application/vnd.in-toto+json ${payload.length} `), payload])

export function editJson(text, edit) {
  const value = JSON.parse(text)
  edit(value)
  return JSON.stringify(value)
}

const forger = generateKeyPairSync('ed25519')
export const FORGER_PEM = forger.publicKey.export({ type: 'spki', format: 'pem' })

/** What a dishonest colleague can do: change a record, mend its digests and sign it. */
export function signAgain(path, edit) {
  const { 'envelope.json': envelope, ...files } = unzip(path)
  const statement = JSON.parse(statementIn({ 'envelope.json': envelope }))
  edit(files, statement.predicate)
  statement.subject = Object.entries(files).map(([name, text]) => ({ name, digest: { sha256: sha256(text) } }))
  const payload = Buffer.from(JSON.stringify(statement))
  const sig = sign(null, signedBytes(payload), forger.privateKey).toString('base64')
  const signed = {
    payloadType: 'application/vnd.in-toto+json',
    payload: payload.toString('base64'),
    signatures: [{ sig }],
  }
  return { ...files, 'envelope.json': JSON.stringify(signed) }
}

export const stepsIn = ({ steps }, state) => steps.filter((step) => step.state === state).map(({ id }) => id)
