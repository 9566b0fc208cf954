import { hash, randomBytes } from 'node:crypto'
import canonicalize from 'canonicalize'

export const newId = (): string => randomBytes(6).toString('hex')

export const now = (): string => new Date().toISOString()

export const sha256 = (data: string | Uint8Array): string => hash('sha256', data, 'hex')

/** RFC 8785 JSON: equal values give equal text. */
export const canonicalJson = (value: unknown): string => canonicalize(value) ?? 'null'
