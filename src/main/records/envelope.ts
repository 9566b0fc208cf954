import { sign, verify } from 'node:crypto'
import { z } from 'zod'
import { now, sha256 } from '../store/ids'
import { decodePublicKey, type SigningKey } from './keys'

const PAYLOAD_TYPE = 'application/vnd.in-toto+json'
const SIGNER_TYPE = 'application/vnd.voirdire.signer+json'
export const MOST_SIGNATURES = 100

const decode = (text: string): Buffer => Buffer.from(text, 'base64')

/** Either alphabet, spelt exactly: decoders skip stray characters and spare bits, where a change could hide. */
const base64 = z.string().refine((text) => {
  const bytes = decode(text)
  const unpadded = bytes.toString('base64url')
  return [bytes.toString('base64'), unpadded, unpadded.padEnd(Math.ceil(unpadded.length / 4) * 4, '=')].includes(text)
})

/**
 * Who signed and when, under a signature of its own. It stands beside the payload so that a countersignature
 * changes nothing that was signed before, and it carries the key so that an unknown signer can be told from a forgery.
 */
const signerSchema = z.strictObject({
  record: z.string(),
  name: z.string(),
  public_key: base64,
  signed_at: z.iso.datetime(),
  sig: base64,
})

const signatureSchema = z.strictObject({ keyid: z.string().optional(), sig: base64, signer: signerSchema.optional() })
export type Signature = z.infer<typeof signatureSchema>

/** A DSSE envelope. */
export const envelopeSchema = z.strictObject({
  payloadType: z.literal(PAYLOAD_TYPE),
  payload: base64.transform(decode),
  signatures: z.array(signatureSchema).min(1).max(MOST_SIGNATURES),
})
export type Envelope = z.infer<typeof envelopeSchema>

/** DSSE's pre-authentication encoding: the bytes that are signed. */
const signedBytes = (type: string, body: Buffer): Buffer =>
  Buffer.concat([Buffer.from(`DSSEv1 ${Buffer.byteLength(type)} ${type} ${body.length} `), body])

const signerBytes = ({ record, name, public_key, signed_at }: Omit<z.infer<typeof signerSchema>, 'sig'>): Buffer =>
  signedBytes(SIGNER_TYPE, Buffer.from(JSON.stringify([record, name, public_key, signed_at])))

/** The name and the time are the signer's own word, and null where another tool made the signature. */
export interface Signer {
  publicKey: string
  name: string | null
  signedAt: string | null
}

export interface Signed {
  signature: Signature
  signer: Signer
}

export function signPayload(payload: Buffer, { name, publicKey, privateKey }: SigningKey): Signed {
  const signed = (bytes: Buffer): string => sign(null, bytes, privateKey).toString('base64')
  const claim = { record: sha256(payload), name, public_key: publicKey, signed_at: now() }
  return {
    signature: {
      // A key id is only a hint, and unsigned. Left empty, it has no byte that could be changed unnoticed.
      keyid: '',
      sig: signed(signedBytes(PAYLOAD_TYPE, payload)),
      signer: { ...claim, sig: signed(signerBytes(claim)) },
    },
    signer: { publicKey, name, signedAt: claim.signed_at },
  }
}

function holds(bytes: Buffer, publicKey: string, sig: string): boolean {
  try {
    return verify(null, bytes, decodePublicKey(publicKey), decode(sig))
  } catch {
    return false
  }
}

/** Who made a signature: the key that it carries, or one of `knownKeys`. Null where it does not hold. */
export function signerOf(payload: Buffer, { sig, signer }: Signature, knownKeys: string[]): Signer | null {
  const bytes = signedBytes(PAYLOAD_TYPE, payload)
  if (signer && !holds(signerBytes(signer), signer.public_key, signer.sig)) return null
  // A tool that signs again may leave the earlier signer's words in place. They then say nothing of its signature.
  if (signer?.record === sha256(payload) && holds(bytes, signer.public_key, sig)) {
    return { publicKey: signer.public_key, name: signer.name, signedAt: signer.signed_at }
  }
  const publicKey = knownKeys.find((key) => holds(bytes, key, sig))
  return publicKey ? { publicKey, name: null, signedAt: null } : null
}

/** With no white space, which could be changed unnoticed. */
export const writeEnvelope = (payload: Buffer, signatures: Signature[]): Buffer =>
  Buffer.from(JSON.stringify({ payloadType: PAYLOAD_TYPE, payload: payload.toString('base64'), signatures }))
