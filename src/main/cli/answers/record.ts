import { words } from '../../../shared/format'
import { LIMIT_LINE } from '../../../shared/outcome'
import { describeTrust, describeVerification, short } from '../../../shared/record-words'
import type { RecordSummary, SignerInfo, Verification } from '../../../shared/records'
import type { Answer } from '../command'
import { columns, EXIT, oneLine } from '../output'

/** A record's words are a stranger's. On one line they cannot pose as a step or a signer. */
const signerLine = (signer: SignerInfo, standing: string): string[] => [
  'Signed by',
  `key ${short(signer.fingerprint)}, ${standing}${signer.name === null ? '' : `; gives the name “${signer.name}” and the time ${signer.signed_at}`}`,
]

function recordFacts(
  { id, manifest, signers }: Pick<RecordSummary, 'id' | 'manifest' | 'signers'>,
  own?: SignerInfo,
): string {
  const { run, sign_off, documents, other_runs: others } = manifest
  const rejected = others.filter(({ outcome }) => outcome === 'rejected').length
  const facts = [
    ['Record', `${id}${documents ? '' : ' (without the documents)'}`],
    ['Run', `${run.name} (${run.kind}${run.judge ? `, judge ${run.judge}` : ''})`],
    ['Outcome', words(run.outcome)],
    ['Decision', `${words(sign_off.decision)}: ${sign_off.reason}`],
    ...sign_off.replaces.map((earlier) => ['Replaces', earlier]),
    ...(others.length > 0 ? [['Other runs', `${others.length}, of which ${rejected} rejected`]] : []),
    ...signers.map((signer) => signerLine(signer, signer === own ? 'yours' : describeTrust(signer))),
  ]
  return columns(facts.map((cells) => cells.map(oneLine)))
}

export const recordJson = ({ id, run, opened, manifest, signers, replacedBy }: RecordSummary): object => ({
  record: id,
  run,
  name: manifest.run.name,
  kind: manifest.run.kind,
  outcome: manifest.run.outcome,
  decision: manifest.sign_off.decision,
  documents: manifest.documents,
  opened,
  replaces: manifest.sign_off.replaces,
  replaced_by: replacedBy,
  signers,
})

export const signedAnswer = (record: RecordSummary, file: string): Answer => ({
  json: { file, ...recordJson(record), limit: LIMIT_LINE },
  text: `Signed, and saved as ${file}\n\n${recordFacts(record, record.signers.at(-1))}\n\n${LIMIT_LINE}`,
})

const EXITS = { intact: EXIT.done, tampered: EXIT.rejected, untrusted: EXIT.inconclusive }

export function verificationAnswer(verification: Verification): Answer {
  const { status, steps, record: id, manifest, signers } = verification
  const parts = [
    `${status.toUpperCase()}  ${describeVerification(verification)}`,
    columns(steps.map(({ state, name, detail }) => [state === 'failed' ? 'FAILED' : state, name, oneLine(detail)])),
    status !== 'tampered' && id && manifest && recordFacts({ id, manifest, signers }),
    LIMIT_LINE,
  ]
  return { json: { ...verification, limit: LIMIT_LINE }, text: parts.filter(Boolean).join('\n\n'), exit: EXITS[status] }
}
