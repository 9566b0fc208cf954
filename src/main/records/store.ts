import type { Page } from '../../shared/define-call'
import { UserError } from '../../shared/errors'
import type { Manifest } from '../../shared/manifest'
import type { RecordSummary, ReportView, SignerInfo } from '../../shared/records'
import type { Context } from '../context'
import { getRun } from '../runs/runs'
import type { Workspace } from '../store/workspace'
import type { Signer } from './envelope'
import { fingerprint } from './keys'
import { type TrustedKey, trustedKeys } from './trust'

const SHORTEST_ID = 8

interface StoredRecord {
  id: string
  run: string | null
  opened: boolean
  manifest: Manifest
  signers: Signer[]
}

interface RecordRow {
  id: string
  run: string | null
  opened: number
  manifest: string
  signers: string
}

export const describeSigner = ({ publicKey, name, signedAt }: Signer, trusted: TrustedKey[]): SignerInfo => ({
  fingerprint: fingerprint(publicKey),
  name,
  signed_at: signedAt,
  trusted_as: trusted.find(({ public_key }) => public_key === publicKey)?.name ?? null,
})

/** Anyone can write a record that claims to replace another, so a claim from elsewhere needs the same or a trusted key. */
function replacementOf(workspace: Workspace, id: string, keys: string[]): string | null {
  const claims = workspace.all<RecordRow>(
    `SELECT * FROM records WHERE instr(manifest, @id) AND instr(manifest ->> '$.sign_off.replaces', @id)
     ORDER BY rowid DESC`,
    { id },
  )
  const isBelieved = ({ opened, signers }: RecordRow): boolean =>
    !opened || (JSON.parse(signers) as Signer[]).some(({ publicKey }) => keys.includes(publicKey))
  return claims.find(isBelieved)?.id ?? null
}

/** Newest first. */
function selectRecords({ workspace, env }: Context, where: string, values: object, paging = ''): RecordSummary[] {
  const trusted = trustedKeys(env)
  return workspace
    .all<RecordRow>(`SELECT * FROM records WHERE ${where} ORDER BY rowid DESC ${paging}`, values)
    .map((row) => {
      const signers = JSON.parse(row.signers) as Signer[]
      const keys = [...signers.map(({ publicKey }) => publicKey), ...trusted.map(({ public_key }) => public_key)]
      return {
        id: row.id,
        run: row.run,
        opened: row.opened === 1,
        manifest: JSON.parse(row.manifest) as Manifest,
        signers: signers.map((signer) => describeSigner(signer, trusted)),
        replacedBy: replacementOf(workspace, row.id, keys),
      }
    })
}

export function listRecords(
  context: Context,
  filter: { search: string; offset: number; limit: number },
): Page<RecordSummary> {
  const where = `instr(lower(concat_ws(' ', id, run, manifest ->> '$.run.name', manifest ->> '$.run.judge',
    manifest ->> '$.sign_off.analyst')), lower(@search))`
  return {
    total: context.workspace.count(`SELECT count(*) FROM records WHERE ${where}`, { search: filter.search }),
    rows: selectRecords(context, where, filter, 'LIMIT @limit OFFSET @offset'),
  }
}

export const recordsOfRun = (context: Context, run: string): RecordSummary[] =>
  selectRecords(context, 'run = @run', { run })

/** By its id, or by the start of it. */
export function findRecord(context: Context, id: string): RecordSummary | undefined {
  const found = id.length < SHORTEST_ID ? [] : selectRecords(context, 'instr(id, @id) = 1', { id })
  if (found.length > 1) throw new UserError(`More than one record begins with ${id}. Give more of its id.`)
  return found[0]
}

export function getRecord(context: Context, id: string): RecordSummary {
  const record = findRecord(context, id)
  if (!record) throw new UserError(`This workspace has no record ${id}.`)
  return record
}

export const getArchive = (workspace: Workspace, id: string): Buffer =>
  workspace.get<{ bytes: Buffer }>('SELECT bytes FROM record_archives WHERE id = ?', id)!.bytes

/** A record that is kept already takes the new signatures, and stays what it was otherwise. */
export function keepRecord(workspace: Workspace, record: StoredRecord, archive: Buffer): void {
  workspace.run(
    'INSERT INTO records VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET signers = excluded.signers',
    record.id,
    record.run,
    Number(record.opened),
    JSON.stringify(record.manifest),
    JSON.stringify(record.signers),
  )
  workspace.run('INSERT OR REPLACE INTO record_archives VALUES (?, ?)', record.id, archive)
}

export const notesOf = (workspace: Workspace, run: string): string =>
  workspace.get<{ notes: string }>('SELECT notes FROM runs WHERE id = ?', run)!.notes

/** Notes are the draft of the next record. Those that were signed stay in theirs. */
export function saveNotes(workspace: Workspace, run: string, notes: string): void {
  workspace.run('UPDATE runs SET notes = ? WHERE id = ?', notes, getRun(workspace, run).id)
}

/** A run stands for its latest whole record, or for a draft where it has none that stands. */
export function viewOf(context: Context, of: string): ReportView {
  const { workspace } = context
  const named = findRecord(context, of)
  const id = named ? named.run : of
  const run = id === null ? null : getRun(workspace, id)
  const records = run ? recordsOfRun(context, run.id) : []
  const record =
    named ?? records.find(({ opened, manifest, replacedBy }) => opened || (manifest.documents && !replacedBy))
  return {
    run,
    record: record ?? null,
    notes: run ? notesOf(workspace, run.id) : '',
    siblings: records.filter((other) => other.id !== record?.id),
  }
}
