import { type Axis, AXIS_STATES, type AxisState } from '../../../shared/check-results'
import { UserError } from '../../../shared/errors'
import { isRecord } from '../../import/json'
import { fieldOf, type JsonObject, pathTo } from './json'

/** An axis, and where in the evidence its data is. A record that has the axis's name as its source belongs to it too. */
export interface LocatedAxis extends Axis {
  paths: string[]
  /** Where its state is reported, which is not part of its data. */
  statusPath?: string
  /** Set where the whole axis is a sample. */
  sampled?: boolean
}

const SPELLINGS: Record<AxisState, RegExp> = {
  measured: /^(?:measured|success(?:ful)?|succeeded|ok|complete[d]?|done|fetched|covered|cached|200)$/,
  measured_zero: /^(?:measured_zero|empty|zero|no_(?:results?|hits|matches)|none_found|covered_(?:zero|empty))$/,
  truncated: /^(?:truncated|partial(?:_success)?|capped|incomplete|floor|covered_but_unlinked)$/,
  not_fetched:
    /^(?:not_(?:fetched|run|requested|queried|attempted|in_universe)|no_fetch_evidence|skipped|disabled|pending)$/,
  failed: /^(?:fail(?:ed|ure)?|error(?:ed)?|time_?out|timed_out|unavailable|rate_limited|[45]\d\d)$|_(?:error|failed)$/,
}

function stateSpelled(word: unknown): AxisState | undefined {
  if (typeof word !== 'string' && typeof word !== 'number') return undefined
  const plain = String(word)
    .trim()
    .toLowerCase()
    .replace(/[\s-]+/g, '_')
  return AXIS_STATES.find((state) => SPELLINGS[state].test(plain))
}

/** An object with more keys than this is a map of records, and not of axes. */
const MOST_ASSUMED = 100

const NAME = /^(?:name|source|axis|provider|tool|connector)(?:_?name)?$/i
const STATE = /^(?:fetch_?)?(?:state|status)$/i
const COUNT = /^(?:(?:record|result|row|item|hit)s?_?)?count$|^(?:n|records|returned)$/i
const STATUS_LIST = /source|fetch|coverage|provider|connector|retriev|^status(?:es)?$/i

const asText = (value: unknown): string | null =>
  value === undefined || value === false
    ? null
    : typeof value === 'string'
      ? value
      : JSON.stringify(value, (_, inner: unknown) => inner ?? undefined)

const recordsIn = (value: unknown): unknown[] | undefined =>
  Array.isArray(value)
    ? value
    : isRecord(value)
      ? [value.records, ...Object.values(value)].find(Array.isArray)
      : undefined

function describe(
  name: string,
  report: JsonObject,
  paths: string[],
  stated = stateSpelled(fieldOf(report, STATE)),
): LocatedAxis {
  const records = recordsIn(report)
  const [summary] = records?.length === 1 ? records : []
  const summed = isRecord(summary) && !fieldOf(summary, NAME) ? summary.count : undefined
  const count = [fieldOf(report, COUNT), summed, records?.length].find((given) => typeof given === 'number') ?? null
  const error = asText(fieldOf(report, /^error_?message$/i) ?? fieldOf(report, /^error(?:_?code)?$/i))
  const isCut = fieldOf(report, /^(?:is_?)?truncated$|^has_?more$/i) === true
  const state = stated ?? (error ? 'failed' : undefined)
  const fetched = isCut ? 'truncated' : count === 0 ? 'measured_zero' : 'measured'
  return {
    name,
    state: state === undefined || state === 'measured' ? fetched : state,
    state_from: state || isCut ? 'evidence' : 'assumed',
    query: asText(fieldOf(report, /^query$/i)),
    count,
    error,
    paths,
    sampled: Boolean(fieldOf(report, /^(?:is_?)?sampled?(?:_?size)?$/i)),
  }
}

/** Named reports, from a list of objects or from an object keyed by name. */
function reportsIn(value: unknown, path: string): { name: string; report: JsonObject; path: string }[] {
  const entries = Array.isArray(value) ? [...value.entries()] : isRecord(value) ? Object.entries(value) : []
  return entries.flatMap(([key, entry]: [string | number, unknown]) => {
    const report = isRecord(entry) ? entry : { state: entry }
    const name = typeof key === 'string' ? key : fieldOf(report, NAME)
    return typeof name === 'string' ? [{ name, report, path: pathTo(path, key) }] : []
  })
}

function ownFormat(root: JsonObject): LocatedAxis[] {
  return reportsIn(root.axes, '$.axes')
    .filter(({ report }) => 'records' in report || 'query' in report || stateSpelled(report.state))
    .map(({ name, report, path }) => {
      const state = fieldOf(report, STATE)
      if (state !== undefined && !stateSpelled(state)) {
        throw new UserError(
          `The axis “${name}” has the state ${JSON.stringify(state)}. Use one of: ${AXIS_STATES.join(', ')}.`,
        )
      }
      return describe(name, report, [path])
    })
}

function mosaicProfile({ _meta: meta }: JsonObject): LocatedAxis[] {
  if (!isRecord(meta)) return []
  const counts = isRecord(meta.data_coverage) ? meta.data_coverage : {}
  const reports = new Map(reportsIn(meta.coverage_state, '').map(({ name, report }) => [name, report]))
  const axisOf = (key: string): string =>
    reports.has(key) ? key : key.replace(/^(?:n|num|total)_|_(?:count|total)$/, '')
  const countKeys = new Map(
    Object.keys(counts)
      .filter((key) => typeof counts[key] === 'number')
      .map((key) => [axisOf(key), key]),
  )
  return [...new Set([...reports.keys(), ...countKeys.keys()])]
    .map((name) => {
      const key = countKeys.get(name) ?? [...countKeys].find(([other]) => `${other}s` === name)?.[1] ?? name
      return describe(name, { count: counts[key], ...reports.get(name) }, [
        pathTo('$._meta.data_coverage', key),
        pathTo('$', name),
      ])
    })
    .filter(({ name }) => reports.has(name) || !reports.has(`${name}s`))
}

/** A list of sources and how each fetch went, at the top of the evidence or just under it. */
function statusLists(object: JsonObject, at = '$', depth = 2): LocatedAxis[] {
  return Object.entries(object).flatMap(([key, value]) => {
    const reports = STATUS_LIST.test(key) ? reportsIn(value, pathTo(at, key)) : []
    const known = reports.filter(({ report }) => stateSpelled(fieldOf(report, STATE)))
    if (known.length * 2 <= reports.length)
      return isRecord(value) && depth > 1 ? statusLists(value, pathTo(at, key), depth - 1) : []
    return reports.map(({ name, report, path }) => {
      const state = stateSpelled(fieldOf(report, STATE)) ?? 'not_fetched'
      if (recordsIn(report)) return describe(name, report, [path], state)
      return { ...describe(name, { query: object.query, ...report }, [pathTo('$', name)], state), statusPath: path }
    })
  })
}

/** Each list or object at the top is an axis. One that wraps its records may say how the fetch went. */
function topLevel(root: JsonObject): LocatedAxis[] {
  if (Object.keys(root).length > MOST_ASSUMED) return []
  return Object.entries(root).flatMap(([name, value]) => {
    if (!Array.isArray(value) && !isRecord(value)) return []
    const isWrapper = isRecord(value) && (recordsIn(value) !== undefined || 'error' in value || 'query' in value)
    return [
      describe(name, isWrapper ? value : { records: Array.isArray(value) ? value : [value] }, [pathTo('$', name)]),
    ]
  })
}

export function readAxes(root: unknown): LocatedAxis[] {
  if (!isRecord(root)) return [describe('records', { records: root }, ['$'])]
  for (const read of [ownFormat, mosaicProfile, statusLists, topLevel]) {
    const axes = read(root)
    if (axes.length > 0) return axes
  }
  return [describe('records', { records: [root] }, ['$'])]
}
