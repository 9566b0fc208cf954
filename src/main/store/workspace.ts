import { mkdirSync } from 'node:fs'
import { dirname } from 'node:path'
import Database from 'better-sqlite3'
import { StoreError } from '../../shared/errors'
import { migrate } from './migrate'

/** Long enough to wait out another process's largest import. */
const BUSY_TIMEOUT_MS = 60_000

/** One SQLite workspace, opened on first use. Several processes may have it open at once. */
export class Workspace {
  readonly path: string
  #connection: Database.Database | undefined
  readonly #statements = new Map<string, Database.Statement>()

  constructor(path: string) {
    this.path = path
  }

  get db(): Database.Database {
    return (this.#connection ??= open(this.path))
  }

  get<Row>(sql: string, ...values: unknown[]): Row | undefined {
    return this.#prepare(sql).get(...values) as Row | undefined
  }

  all<Row>(sql: string, ...values: unknown[]): Row[] {
    return this.#prepare(sql).all(...values) as Row[]
  }

  /** Streams rows. Nothing can be written until the last has been read. */
  iterate<Row>(sql: string, ...values: unknown[]): IterableIterator<Row> {
    return this.db.prepare(sql).iterate(...values) as IterableIterator<Row>
  }

  /** The one number that a `SELECT count(…)` gives. */
  count(sql: string, ...values: unknown[]): number {
    return Object.values(this.get<Record<string, number>>(sql, ...values) ?? {})[0] ?? 0
  }

  run(sql: string, ...values: unknown[]): Database.RunResult {
    return this.#prepare(sql).run(...values)
  }

  /** All or nothing. It takes the write lock at once, and may be nested. */
  transaction<Result>(work: () => Result): Result {
    return this.db.transaction(work).immediate()
  }

  close(): void {
    this.#connection?.close()
    this.#connection = undefined
    this.#statements.clear()
  }

  #prepare(sql: string): Database.Statement {
    let statement = this.#statements.get(sql)
    if (!statement) this.#statements.set(sql, (statement = this.db.prepare(sql)))
    return statement
  }
}

function open(path: string): Database.Database {
  mkdirSync(dirname(path), { recursive: true })
  const db = new Database(path, { timeout: BUSY_TIMEOUT_MS })
  try {
    migrate(db)
    db.pragma('journal_mode = WAL')
    db.pragma('synchronous = NORMAL')
    db.pragma('foreign_keys = ON')
    db.pragma('trusted_schema = OFF')
    return db
  } catch (error) {
    db.close()
    throw error
  }
}

const STORE_FAULTS: [code: RegExp, explanation: string][] = [
  [/^SQLITE_(FULL|IOERR)/, 'could not be written. The disk may be full; all that was stored before is safe'],
  [/^SQLITE_NOTADB/, 'is not a Voir Dire workspace'],
  [/^SQLITE_CORRUPT/, 'is damaged. Restore a backup'],
  [/^SQLITE_(CANTOPEN|READONLY)/, 'cannot be opened for writing. Check the path and its permissions'],
  [/^SQLITE_BUSY/, 'is busy in another process. Try again when that has finished'],
]

/** Turns the faults of the disk or the file into plain words, and leaves other errors alone. */
export function explainStoreError(error: unknown, path: string): unknown {
  const fault = error instanceof Database.SqliteError && STORE_FAULTS.find(([code]) => code.test(error.code))
  return fault ? new StoreError(`${path} ${fault[1]}.`, { cause: error }) : error
}
