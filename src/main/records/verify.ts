import { runInNewContext } from 'node:vm'
import { UserError } from '../../shared/errors'
import { list } from '../../shared/format'
import type { SignerInfo, Verification } from '../../shared/records'
import type { Context } from '../context'
import { checkConsistency, type Recomputed } from './consistency'
import { FILE, recordEntries } from './contents'
import { checkIntegrity, type Sealed } from './integrity'
import { Steps } from './steps'
import { describeSigner } from './store'
import { type TrustedKey, trustedKeys } from './trust'

const MOST_MINUTES = 5

interface Examined {
  verification: Verification
  sealed?: Sealed
  recomputed?: Recomputed
}

function noteTrust(steps: Steps, signers: SignerInfo[], analyst: string): void {
  const names = signers.flatMap(({ trusted_as }) => (trusted_as === null ? [] : [`“${trusted_as}”`]))
  const isAnalysts = signers.some(({ name }) => name === analyst)
  const remark = isAnalysts ? '' : ` The report says that ${analyst} signed, and no signature gives that name.`
  if (names.length > 0) steps.note('trust', 'holds', `Signed with the trusted key of ${list(names)}.${remark}`)
  else steps.note('trust', 'untrusted', `Ask the signer for their public key, and trust it.${remark}`)
}

/** A record brings its own pattern for reading replies, and a regular expression can run for ever. */
function withinTime<Value>(source: string, work: () => Value): Value {
  try {
    return runInNewContext('work()', { work }, { timeout: MOST_MINUTES * 60_000, breakOnSigint: true }) as Value
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw cause
    throw new UserError(`${source} is refused as a record: it could not be recomputed in ${MOST_MINUTES} minutes.`)
  }
}

/** Verifies an archive. It throws only where the bytes are no record at all. */
export function examine(archive: Buffer, source: string, trusted: TrustedKey[]): Examined {
  const entries = recordEntries(archive, source)
  if (!entries.some(({ name }) => name === FILE.envelope || name === FILE.results)) {
    throw new UserError(`${source} is a zip file, but not a Voir Dire record.`)
  }
  const steps = new Steps()
  const keys = trusted.map(({ public_key }) => public_key)
  const sealed = checkIntegrity(steps, entries, keys)
  const signers = sealed?.signers.map((signer) => describeSigner(signer, trusted)) ?? []
  if (sealed) noteTrust(steps, signers, sealed.manifest.sign_off.analyst)
  const recomputed = sealed && withinTime(source, () => checkConsistency(steps, sealed))

  const taken = steps.list()
  const has = (state: string): boolean => taken.some((step) => step.state === state)
  const verification: Verification = {
    status: has('failed') ? 'tampered' : has('untrusted') ? 'untrusted' : 'intact',
    recomputed: recomputed !== undefined,
    problems: taken.filter(({ state }) => state === 'failed').map(({ detail }) => detail),
    steps: taken,
    record: sealed?.id ?? null,
    manifest: sealed?.manifest ?? null,
    signers,
  }
  return { verification, sealed, recomputed }
}

/** For work that builds on a record: it refuses one that was tampered with. */
export function examineSound({ env }: Context, archive: Buffer, source: string): Examined & { sealed: Sealed } {
  const { sealed, ...rest } = examine(archive, source, trustedKeys(env))
  if (sealed && rest.verification.status !== 'tampered') return { sealed, ...rest }
  throw new UserError(`${source} has been tampered with. ${rest.verification.problems.join(' ')}`)
}
