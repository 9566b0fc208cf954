import { z } from 'zod'
import type { Provenance } from '../../shared/manifest'
import { RUN_KINDS } from '../../shared/runs'
import { kindNamed } from '../runs/kinds'

/** What results.json holds. */
export const resultsFile = ({ id, kind }: Provenance['run'], results: object): object => ({ run: id, kind, ...results })

export function resultsJsonSchema(): object {
  const kinds = RUN_KINDS.map((name) => {
    const { shape } = kindNamed(name).results as unknown as z.ZodObject
    return z.object({ run: z.string(), kind: z.literal(name), ...shape }).meta({ title: name })
  })
  // As input, objects stay open to the fields that later releases add.
  return z.toJSONSchema(z.union(kinds).meta({ title: 'results.json of a Voir Dire record' }), { io: 'input' })
}
