import type { Handlers, Page } from '../../shared/define-call'
import { UserError } from '../../shared/errors'
import type { groundingCalls } from '../../shared/grounding'
import type { Gap, GroundingResults } from '../../shared/grounding-results'
import type { Context } from '../context'
import { toCsv } from '../export/csv'
import { writeOutput } from '../export/output'
import { allRows, getResults, pageRows } from '../runs/results'
import { answerDetail, reviewAnswer } from './answer-detail'
import { createGrounding, previewLog, settleSearch } from './create'
import { groundingKind } from './kind'
import { openSearch } from './prepare'
import { failureOf } from './search/failure'
import { deleteProfile, listProfiles, loadProfile, saveProfile } from './search/profiles'
import { deleteSnapshot, importSnapshot, listSnapshots, renameSnapshot } from './search/snapshots'

const pageOf = <Row>(rows: Row[], { offset, limit }: { offset: number; limit: number }): Page<Row> => ({
  total: rows.length,
  rows: rows.slice(offset, offset + limit),
})

const gapsCsv = ({ gaps, search, kb_time }: GroundingResults): string =>
  toCsv(
    ['rank', 'question', 'times_asked', 'conversations', 'other_wordings', 'search', 'kb_time'],
    gaps.map((gap, at) => [
      at + 1,
      gap.question,
      gap.count,
      gap.conversations,
      gap.wordings.join('\n'),
      search.message,
      kb_time,
    ]),
  )

const mentions = ({ question, wordings }: Gap, search: string): boolean =>
  [question, ...wordings].some((wording) => wording.toLowerCase().includes(search.toLowerCase()))

export function groundingHandlers(context: Context): Handlers<typeof groundingCalls> {
  const { workspace } = context
  const resultsOf = (run: string): GroundingResults | null => getResults(workspace, groundingKind, run)
  return {
    'grounding.preview': ({ path, mapping }) => previewLog(path, mapping),
    'grounding.create': (request) => createGrounding(context, request),
    'grounding.summary': ({ run }) => {
      const results = resultsOf(run)
      return results && { ...results, gaps: results.gaps.length }
    },
    'grounding.report': ({ run }) => ({ results: resultsOf(run), answers: allRows(workspace, run) }),
    'grounding.rows': (filter) => pageRows(workspace, filter),
    'grounding.answer': ({ run, answer }) => answerDetail(workspace, run, answer),
    'grounding.review': (review) => reviewAnswer(workspace, review),
    'grounding.gaps': ({ run, search, ...page }) =>
      pageOf(resultsOf(run)?.gaps.filter((gap) => mentions(gap, search)) ?? [], page),
    'grounding.exportGaps': ({ run, path, inputs }) => {
      const results = resultsOf(run)
      if (!results) throw new UserError(`Run ${run} has no results yet.`)
      writeOutput(workspace, path, gapsCsv(results), inputs)
    },
    'grounding.search': async ({ query, snapshot, profile }) => {
      const searched = settleSearch(workspace, snapshot ? 'snapshot' : 'http', profile, snapshot)
      const search = await openSearch(context, searched, context.stopping)
      const fragments = await search(query).catch((error: unknown) => {
        throw new UserError(`The search failed. ${failureOf(context, error)}`)
      })
      return { fragments, profile: searched.profile }
    },

    'snapshots.import': (request) => importSnapshot(workspace, request),
    'snapshots.list': ({ search, ...page }) => pageOf(listSnapshots(workspace, search), page),
    'snapshots.rename': ({ snapshot, name }) => renameSnapshot(workspace, snapshot, name),
    'snapshots.delete': ({ snapshot }) => deleteSnapshot(workspace, snapshot),

    'profiles.list': () => listProfiles(workspace),
    'profiles.load': ({ profile }) => loadProfile(workspace, profile),
    'profiles.save': ({ name, profile }) => saveProfile(workspace, name, profile),
    'profiles.delete': ({ name }) => deleteProfile(workspace, name),
  }
}
