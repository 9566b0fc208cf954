import { basename } from 'node:path'
import type { z } from 'zod'
import { UserError } from '../../shared/errors'
import { list } from '../../shared/format'
import type { groundingCalls, LogPreview } from '../../shared/grounding'
import type { RunSummary } from '../../shared/runs'
import type { Profile, Snapshot, SourceName } from '../../shared/search'
import type { Mapping } from '../../shared/tables'
import type { Context } from '../context'
import { parseTime } from '../import/time'
import { checkJudge } from '../judges/open'
import { loadMaterial } from '../runs/material'
import { createRun, getRun } from '../runs/runs'
import { newId, now } from '../store/ids'
import { putText } from '../store/texts'
import type { Workspace } from '../store/workspace'
import { answersOf, type Conversation, logsSearch } from './conversation'
import { readConversations } from './formats/conversations'
import { groundingKind } from './kind'
import { PROMPTS } from './prompts'
import { scopeKey } from './search/bases'
import { forSnapshot } from './search/snapshot-search'
import { getSnapshot } from './search/snapshots'
import type { Searched, Spec } from './spec'

type Request = z.output<(typeof groundingCalls)['grounding.create']['input']>

export async function previewLog(path: string, mapping: Mapping): Promise<LogPreview> {
  const preview: LogPreview = { conversations: 0, answers: 0, logged: 0, earlierVerdicts: 0, undated: 0, warnings: [] }
  for (const conversation of await readConversations(path, mapping, (warning) => preview.warnings.push(warning))) {
    const answers = answersOf(conversation, { earlier_questions: 0, tools: [] })
    preview.conversations++
    preview.answers += answers.length
    preview.logged += answers.filter(({ logged }) => logsSearch(logged)).length
    preview.earlierVerdicts += answers.filter(({ earlierVerdict }) => earlierVerdict !== null).length
    if (conversation.time === null) preview.undated++
  }
  return preview
}

/** A search with all its settings filled in. */
export function settleSearch(workspace: Workspace, source: SourceName, given: Profile, snapshot?: string): Searched {
  const profile = { ...given, source }
  if (source === 'http' && !profile.url) throw new UserError('The bot’s own search needs its URL.')
  if (source !== 'snapshot') return { source, profile, snapshot: null }
  if (!snapshot) {
    throw new UserError(
      'There is no knowledge base to search. Give one (--kb PATH), the bot’s own search (--search URL), or take the log as it is (--search logged).',
    )
  }
  return { source, profile: forSnapshot(profile), snapshot: getSnapshot(workspace, snapshot) }
}

/** A mistyped scope would turn every question into a gap. */
function checkScopes({ name, scopes }: Snapshot, wanted: string[]): void {
  const unknown = wanted.find((scope) => !scopes.some((known) => scopeKey(known) === scopeKey(scope)))
  if (!unknown) return
  const has = scopes.length > 0 ? `Its scopes are ${list(scopes.slice(0, 20))}.` : 'Its articles have no scopes.'
  throw new UserError(`“${name}” has no scope “${unknown}”. ${has}`)
}

function dating({ source, snapshot }: Searched, stated?: string): Pick<Spec, 'kb_time' | 'kb_time_from'> {
  if (stated !== undefined) return { kb_time: parseTime(stated), kb_time_from: 'analyst' }
  if (snapshot) return { kb_time: snapshot.captured_at, kb_time_from: snapshot.dated_by }
  return source === 'http'
    ? { kb_time: now(), kb_time_from: 'query' }
    : { kb_time: null, kb_time_from: 'conversations' }
}

async function openLog(
  workspace: Workspace,
  from: Request['conversations'],
  warn: (warning: string) => void,
): Promise<{ name: string; log: Iterable<Conversation> }> {
  if ('path' in from) return { name: basename(from.path), log: await readConversations(from.path, from.mapping, warn) }
  const { spec, text } = loadMaterial(workspace, groundingKind, from.run)
  const log = spec.conversations.values().map(({ hash }) => JSON.parse(text(hash)) as Conversation)
  return { name: getRun(workspace, from.run).name, log }
}

export async function createGrounding(
  context: Context,
  request: Request,
): Promise<{ run: RunSummary; warnings: string[] }> {
  const { workspace } = context
  const { judge, profile } = request
  checkJudge(context, judge, 'answers')
  const warnings: string[] = []
  const { name, log } = await openLog(workspace, request.conversations, (warning) => warnings.push(warning))
  const id = newId()
  workspace.transaction(() => {
    let isLogged = false
    const conversations = Array.from(log, (conversation) => {
      const answers = answersOf(conversation, profile)
      isLogged ||= answers.some(({ logged }) => logsSearch(logged))
      return { hash: putText(workspace, id, JSON.stringify(conversation)), answers: answers.length }
    })
    const source = profile.source ?? (profile.url ? 'http' : isLogged ? 'logged' : 'snapshot')
    const search = settleSearch(workspace, source, profile, request.snapshot)
    if (search.snapshot) checkScopes(search.snapshot, profile.scopes)
    else if (request.snapshot) warnings.push('The knowledge base was not searched. To search it: --search snapshot.')
    const spec: Spec = {
      judge,
      prompts: PROMPTS,
      conversations,
      ...search,
      ...dating(search, request.kbTime),
      stated_time: request.time === undefined ? null : parseTime(request.time),
      window_days: request.windowDays,
      settings_match: (search.snapshot && request.settingsMatch) ?? null,
    }
    createRun(workspace, groundingKind, { id, name: request.name ?? name, judge: judge.spec, spec })
  })
  return { run: getRun(workspace, id), warnings }
}
