import {
  createCipheriv,
  createDecipheriv,
  createPrivateKey,
  createPublicKey,
  generateKeyPairSync,
  type KeyObject,
  randomBytes,
  scryptSync,
} from 'node:crypto'
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { z } from 'zod'
import { UserError } from '../../shared/errors'
import type { KeyInfo } from '../../shared/records'
import { readText } from '../import/files'
import { sha256 } from '../store/ids'
import { parseJson } from './json'

const MOST_KEY_BYTES = 2 ** 20
const KEY_FORMAT = 'voirdire-key-1'

/** Fixed by the key format. Node's own PKCS#8 encryption stretches a passphrase far too little. */
const SCRYPT = { N: 2 ** 17, r: 8, p: 1, maxmem: 2 ** 28 }

const keyFileSchema = z.object({
  format: z.literal(KEY_FORMAT),
  name: z.string(),
  public_key: z.base64(),
  salt: z.base64(),
  iv: z.base64(),
  tag: z.base64(),
  private_key: z.base64(),
})
type KeyFile = z.infer<typeof keyFileSchema>

export interface SigningKey {
  name: string
  publicKey: string
  privateKey: KeyObject
}

const bytes = (base64: string): Buffer => Buffer.from(base64, 'base64')

/** A public key travels as the base64 of its DER form, which is the body of its PEM file. */
const encodePublicKey = (key: KeyObject): string => key.export({ type: 'spki', format: 'der' }).toString('base64')

export const decodePublicKey = (publicKey: string): KeyObject =>
  createPublicKey({ key: bytes(publicKey), type: 'spki', format: 'der' })

export const fingerprint = (publicKey: string): string => sha256(bytes(publicKey))

const stretch = (passphrase: string, salt: Buffer): Buffer => scryptSync(passphrase.normalize('NFC'), salt, 32, SCRYPT)

/** Authenticated with the private key, so that neither can be swapped in the file. */
const identity = (name: string, publicKey: string): Buffer => Buffer.from(JSON.stringify([name, publicKey]))

function lock({ name, publicKey, privateKey }: SigningKey, passphrase: string): KeyFile {
  const [salt, iv] = [randomBytes(16), randomBytes(12)]
  const cipher = createCipheriv('aes-256-gcm', stretch(passphrase, salt), iv).setAAD(identity(name, publicKey))
  const locked = Buffer.concat([cipher.update(privateKey.export({ type: 'pkcs8', format: 'der' })), cipher.final()])
  return {
    format: KEY_FORMAT,
    name,
    public_key: publicKey,
    salt: salt.toString('base64'),
    iv: iv.toString('base64'),
    tag: cipher.getAuthTag().toString('base64'),
    private_key: locked.toString('base64'),
  }
}

/** Writes `path` and `path.pub`, both or neither. */
export function createKey(name: string, path: string, passphrase: string): KeyInfo {
  const taken = [path, `${path}.pub`].find((file) => existsSync(file))
  if (taken) throw new UserError(`${taken} exists already, and a key is never overwritten. Name a new file.`)
  const pair = generateKeyPairSync('ed25519')
  const publicKey = encodePublicKey(pair.publicKey)
  const file = lock({ name, publicKey, privateKey: pair.privateKey }, passphrase)
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, `${JSON.stringify(file, null, 2)}\n`, { flag: 'wx', mode: 0o600, flush: true })
  try {
    writeFileSync(`${path}.pub`, pair.publicKey.export({ type: 'spki', format: 'pem' }), { flag: 'wx' })
  } catch (error) {
    rmSync(path)
    throw error
  }
  return { name, fingerprint: fingerprint(publicKey) }
}

export function unlockKey(path: string, passphrase: string): SigningKey {
  const { data: file } = keyFileSchema.safeParse(parseJson(readText(path, MOST_KEY_BYTES)))
  if (!file) throw new UserError(`${path} is not a signing key. Choose the key file itself, not the .pub beside it.`)
  try {
    const secret = stretch(passphrase, bytes(file.salt))
    const decipher = createDecipheriv('aes-256-gcm', secret, bytes(file.iv), { authTagLength: 16 })
      .setAAD(identity(file.name, file.public_key))
      .setAuthTag(bytes(file.tag))
    const key = Buffer.concat([decipher.update(bytes(file.private_key)), decipher.final()])
    const privateKey = createPrivateKey({ key, type: 'pkcs8', format: 'der' })
    return { name: file.name, publicKey: file.public_key, privateKey }
  } catch (cause) {
    throw new UserError(`That passphrase does not unlock ${path}, or the file was changed.`, { cause })
  }
}

export function readPublicKey(path: string): string {
  const pem = readText(path, MOST_KEY_BYTES)
  try {
    const key = createPublicKey(pem)
    if (key.asymmetricKeyType === 'ed25519') return encodePublicKey(key)
  } catch {
    // Answered below, like a key of another type.
  }
  throw new UserError(`${path} is not an Ed25519 public key in PEM form. Choose the .pub file that the signer sent.`)
}
