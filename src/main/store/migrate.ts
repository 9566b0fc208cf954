import type Database from 'better-sqlite3'
import { UserError } from '../../shared/errors'

/** "VDIR": marks a SQLite file as a workspace. */
const APPLICATION_ID = 0x56444952

/** Applied in the order of their numbers. A released migration is never edited. */
const MIGRATIONS = Object.entries(
  import.meta.glob<string>('./migrations/*.sql', { query: '?raw', import: 'default', eager: true }),
)
  .sort(([a], [b]) => (a < b ? -1 : 1))
  .map(([, sql]) => sql)

function pendingMigrations(db: Database.Database): string[] {
  const version = db.pragma('user_version', { simple: true }) as number
  const isOurs = db.pragma('application_id', { simple: true }) === APPLICATION_ID
  if (!isOurs && db.prepare('SELECT 1 FROM sqlite_schema').get()) {
    throw new UserError(`${db.name} is another program's database, not a Voir Dire workspace.`)
  }
  if (version > MIGRATIONS.length) {
    throw new UserError(`${db.name} was written by a newer Voir Dire. Update this one to open it.`)
  }
  return MIGRATIONS.slice(version)
}

export function migrate(db: Database.Database): void {
  if (db.transaction(pendingMigrations)(db).length === 0) return
  db.transaction(() => {
    // Asked again under the write lock, since another process may have migrated in between.
    for (const sql of pendingMigrations(db)) db.exec(sql)
    db.pragma(`application_id = ${APPLICATION_ID}`)
    db.pragma(`user_version = ${MIGRATIONS.length}`)
  }).immediate()
}
