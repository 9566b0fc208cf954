import type { Handlers } from '../../shared/define-call'
import { MOST_RECORD_BYTES, type recordCalls } from '../../shared/records'
import type { Context } from '../context'
import { writeOutput } from '../export/output'
import { readBytes } from '../import/files'
import { checkHistory, listHistory } from './history'
import { createKey } from './keys'
import { resultsJsonSchema } from './results-file'
import { getArchive, getRecord, listRecords, saveNotes, viewOf } from './store'
import { describeKey, distrustKey, keyFromFile, trustedKeys, trustKey } from './trust'

/** Whatever draws a report is loaded on first use, since it brings React with it. */
export function recordHandlers(context: Context): Handlers<typeof recordCalls> {
  const { workspace, env } = context
  return {
    'keys.create': ({ name, path, passphrase }) => createKey(name, path, passphrase),
    'keys.trusted': () => trustedKeys(env).map(describeKey),
    'keys.describe': ({ path }) => describeKey(keyFromFile(path)),
    'keys.trust': ({ path, name }) => trustKey(env, keyFromFile(path, name)),
    'keys.distrust': ({ fingerprint }) => distrustKey(env, fingerprint),

    'records.list': (filter) => listRecords(context, filter),
    'records.view': ({ of }) => viewOf(context, of),
    'records.report': async ({ of }) => (await import('./exports')).exportAs(context, of, 'html').toString(),
    'records.setNotes': ({ run, notes }) => saveNotes(workspace, run, notes),
    'records.sign': async (request) => (await import('./sign')).signRun(context, request),
    'records.countersign': async (request) => (await import('./countersign')).countersign(context, request),
    'records.verify': async ({ path, trust }) => {
      const trusted = trust?.map((file) => keyFromFile(file)) ?? trustedKeys(env)
      return (await import('./verify')).examine(readBytes(path, MOST_RECORD_BYTES), path, trusted).verification
    },
    'records.verifyKept': async ({ record }) => {
      const archive = getArchive(workspace, getRecord(context, record).id)
      return (await import('./verify')).examine(archive, record, trustedKeys(env)).verification
    },
    'records.open': async ({ path }) =>
      (await import('./open')).openRecord(context, readBytes(path, MOST_RECORD_BYTES), path),
    'records.remove': async ({ record }) => (await import('./open')).removeRecord(context, record),
    'records.export': async ({ of, format, path }) =>
      writeOutput(workspace, path, (await import('./exports')).exportAs(context, of, format)),
    'records.savePdf': ({ pdf, path }) => writeOutput(workspace, path, pdf),
    'records.schema': resultsJsonSchema,

    'history.list': (filter) => listHistory(workspace, filter),
    'history.check': () => checkHistory(workspace),
  }
}
