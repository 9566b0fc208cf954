import { z } from 'zod'
import { digest, type Manifest, manifestSchema } from '../../shared/manifest'

const STATEMENT_TYPE = 'https://in-toto.io/Statement/v1'
const PREDICATE_TYPE = 'urn:voirdire:record:v1'

/** An in-toto statement: the digest of every other file in the record, and what the analyst says about them. */
export const statementSchema = z.object({
  _type: z.literal(STATEMENT_TYPE),
  subject: z.array(z.object({ name: z.string(), digest: z.object({ sha256: digest }) })),
  predicateType: z.literal(PREDICATE_TYPE),
  predicate: manifestSchema,
})
export type Statement = z.infer<typeof statementSchema>

export const statementOf = (manifest: Manifest, digests: Record<string, string>): Statement => ({
  _type: STATEMENT_TYPE,
  subject: Object.entries(digests).map(([name, sha256]) => ({ name, digest: { sha256 } })),
  predicateType: PREDICATE_TYPE,
  predicate: manifest,
})
