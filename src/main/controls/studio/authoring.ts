import { FLAW_KINDS } from '../../../shared/control-kinds'
import type { ControlRow, Flaw, Generated, Proposed, Recipe, Status, Suggestion } from '../../../shared/controls'
import { UserError } from '../../../shared/errors'
import { count } from '../../../shared/format'
import type { JudgeConfig } from '../../../shared/judges'
import { otherSide, type Side } from '../../../shared/pairs'
import type { Span } from '../../../shared/quotes'
import type { Context } from '../../context'
import { checkJudge, openJudge } from '../../judges/open'
import { Random } from '../../statistics/random'
import type { Workspace } from '../../store/workspace'
import { overlaps } from '../../text/spans'
import { fault } from '../checks'
import { type Control, hasFlaw, idOf, measure, type Measured, type Source } from '../control'
import { narrowed } from '../edits'
import { plantAt, SITES } from '../flaws'
import { generate } from '../generate'
import { readProposal, requestFor } from '../propose'
import { once } from '../once'
import { type Reading, readSource } from '../reading/reading'
import { draftRecord, loadSource, loadSources, sourceRecords } from './drafts'
import { append, findItem, getItem, IN_SET, takeStep } from './items'
import { diffsOf, toRow } from './views'

const measured = (control: Control, source: Source): Measured => ({
  id: idOf(control, source),
  control,
  measure: measure(control, source),
})

export function generateInto(workspace: Workspace, draft: string, recipe: Recipe): Generated {
  draftRecord(workspace, draft)
  const taken = workspace.all<{ id: string }>('SELECT id FROM draft_controls WHERE draft = ?', draft)
  const { controls, reused, skipped } = generate(
    loadSources(workspace, draft),
    recipe,
    taken.map(({ id }) => id),
  )
  return workspace.transaction(() => {
    workspace.run('UPDATE drafts SET skipped = ? WHERE id = ?', JSON.stringify(skipped), draft)
    const added = append(workspace, draft, `generating ${count(controls.length, 'control')}`, controls, 'unreviewed')
    return { made: added.length, reused, skipped }
  })
}

/** The side that holds fewer of the set's originals. */
function emptierSide(workspace: Workspace, draft: string): Side {
  const lean = workspace.count(
    `SELECT total(iif(control ->> 'original' = 'left', 1, -1)) FROM draft_controls
     WHERE draft = ? AND ${IN_SET} AND control ->> 'family' != 'null'`,
    draft,
  )
  return lean > 0 ? 'right' : 'left'
}

/** An analyst's flaw, cut down to the words that it changes. */
function checked(flaw: Flaw, source: Source): Flaw {
  const problem = fault(flaw, source)
  if (problem) throw new UserError(`This is not a flaw yet. ${problem}`)
  return { ...flaw, edits: flaw.edits.flatMap((edit) => narrowed(source.text, edit) ?? []) }
}

const ALREADY_THERE = 'The set has this pair already.'

export function addFlaw(workspace: Workspace, draft: string, sourceId: string, flaw: Flaw): ControlRow {
  const source = loadSource(workspace, draft, sourceId)
  const original = emptierSide(workspace, draft)
  const control: Control = { ...checked(flaw, source), source: source.id, family: 'flaw', original, author: 'analyst' }
  const [item] = append(workspace, draft, 'adding a flaw', [measured(control, source)], 'kept')
  if (!item) throw new UserError(ALREADY_THERE)
  return toRow(item, source)
}

/** Editing a control is reviewing it, so it is kept. A model's flaw stays labelled as a model's. */
export function editFlaw(workspace: Workspace, draft: string, id: string, flaw: Flaw): ControlRow {
  const before = getItem(workspace, draft, id)
  const { family, author, bait } = before.control
  if (!hasFlaw(family)) throw new UserError(`A ${family} has no flaw to edit.`)
  const source = loadSource(workspace, draft, before.control.source)
  const control = { ...before.control, ...checked(flaw, source), author: author === 'generator' ? 'analyst' : author }
  if (bait && control.edits.some(({ start, end }) => start < bait.at && bait.at < end)) {
    throw new UserError('The edit runs across the place where the bait stands.')
  }
  const after = { ...measured(control, source), position: before.position, status: 'kept' as const }
  if (after.id !== id && findItem(workspace, draft, after.id)) throw new UserError(ALREADY_THERE)
  takeStep(workspace, draft, 'editing a flaw', [{ before, after }])
  return toRow(after, source)
}

export function review(workspace: Workspace, draft: string, ids: string[], status: Status): void {
  const items = [...new Set(ids)].map((id) => getItem(workspace, draft, id)).filter((item) => item.status !== status)
  const label = `${status === 'kept' ? 'keeping' : 'dropping'} ${count(items.length, 'control')}`
  takeStep(
    workspace,
    draft,
    label,
    items.map((before) => ({ before, after: { ...before, status } })),
  )
}

const MOST_SUGGESTIONS = 12
const MOST_OF_A_KIND = 3
const MOST_COMPANIONS = 12

/** The readings that each workspace last suggested from: an analyst selects one passage after another. */
const lastCorpus = new WeakMap<Workspace, { key: string; corpus: Reading[] }>()

/** A document, then a few of its companions for replacements to come from. */
function corpusAround(workspace: Workspace, draft: string, source: string): Reading[] {
  const records = sourceRecords(workspace, draft)
  const key = source + JSON.stringify(records)
  if (lastCorpus.get(workspace)?.key !== key) {
    const others = records.map(({ text_hash }) => text_hash).filter((id) => id !== source)
    const corpus = [source, ...others.slice(0, MOST_COMPANIONS)].map((id) =>
      readSource(loadSource(workspace, draft, id)),
    )
    lastCorpus.set(workspace, { key, corpus })
  }
  return lastCorpus.get(workspace)!.corpus
}

export function suggest(workspace: Workspace, draft: string, source: string, span: Span): Promise<Suggestion[]> {
  const corpus = corpusAround(workspace, draft, source)
  const reading = corpus[0]!
  const flaws = FLAW_KINDS.flatMap((kind) =>
    SITES[kind](reading, corpus)
      .filter((site) => overlaps(site, span))
      .values()
      .flatMap((site) => [plantAt(site, kind, reading, new Random(site.start)) ?? []].flat())
      .take(MOST_OF_A_KIND)
      .toArray(),
  )
  const distinct = [...new Map(flaws.toReversed().map((flaw) => [JSON.stringify(flaw.edits), flaw])).values()].reverse()
  return Promise.all(
    distinct.slice(0, MOST_SUGGESTIONS).map(async (flaw) => {
      const shown = flaw.edits.find((edit) => overlaps(edit, span)) ?? flaw.edits[0]!
      return { flaw, diff: (await diffsOf(reading.text, [shown]))[0]! }
    }),
  )
}

/** Asks a model for one flaw a call, from each document in turn. What passes the checks awaits the analyst's review. */
export async function proposeInto(
  context: Context,
  { draft, judge, count: wanted }: { draft: string; judge: JudgeConfig; count: number },
): Promise<Proposed> {
  const { workspace } = context
  draftRecord(workspace, draft)
  checkJudge(context, judge, 'writing')
  const queue = await openJudge(context, judge)
  if (context.stopping.aborted) queue.cancel()
  context.stopping.addEventListener('abort', () => queue.cancel(), { once: true })
  const sources = loadSources(workspace, draft)
  const read = once(readSource)
  const earlier = workspace.count(
    `SELECT count(*) FROM draft_controls WHERE draft = ? AND control ->> 'author' LIKE 'model:%'`,
    draft,
  )
  const result: Proposed = { proposed: 0, refused: [] }
  let original = emptierSide(workspace, draft)
  let done = 0

  async function ask(index: number): Promise<void> {
    const source = sources[index % sources.length]!
    const reply = await queue.ask(requestFor(source, index))
    if (!reply) return
    context.onProgress?.({ done: ++done, total: wanted })
    const flaw = readProposal(reply, read(source))
    if (typeof flaw === 'string') return void result.refused.push({ source: source.name, reason: flaw })
    const control: Control = { ...flaw, source: source.id, family: 'flaw', original, author: `model:${judge.spec}` }
    const [item] = append(workspace, draft, 'a model’s proposal', [measured(control, source)], 'proposed')
    if (!item) return void result.refused.push({ source: source.name, reason: ALREADY_THERE })
    result.proposed++
    original = otherSide(original)
  }

  await Promise.all(Array.from({ length: wanted }, (_, at) => ask(earlier + at)))
  if (queue.problem && result.proposed === 0) throw new UserError(queue.problem)
  return result
}
