import type { ControlDetail, ControlFilter, ControlRow, Edit } from '../../../shared/controls'
import type { Page } from '../../../shared/define-call'
import type { DiffPart } from '../../../shared/quotes'
import type { Workspace } from '../../store/workspace'
import { textAt } from '../../text/spans'
import { wordDiff } from '../../text/word-diff'
import { giveaway } from '../checks'
import { flawOf, type Source } from '../control'
import { narrowed, wholeSentences, widened } from '../edits'
import { draftRecord, loadSource } from './drafts'
import { isGivenAwayBy } from './gauge'
import { allItems, getItem, isInSet, type Item } from './items'

const MOST_PASSAGES = 20
const LONGEST_CHANGE = 60

function describeChange({ control }: Item, { text }: Source): string {
  const [first] = control.edits
  if (!first || !flawOf(control)) return control.why
  const [edit = first] = widened(text, [first], wholeSentences).flatMap((wide) => narrowed(text, wide) ?? [])
  const short = (words: string): string =>
    words.length > LONGEST_CHANGE
      ? `${words.slice(0, LONGEST_CHANGE)}…`
      : words.trim().replace(/[.,;]$/, '') || '(nothing)'
  return `${short(textAt(text, edit))} → ${short(edit.text)}`
}

export function toRow(item: Item, source: Source): ControlRow {
  const { family, kind, bait, author } = item.control
  const change = describeChange(item, source)
  return {
    id: item.id,
    family,
    kind,
    bait: bait?.kind ?? null,
    source: source.name,
    status: item.status,
    author,
    change,
  }
}

/** Each source is loaded when it is first asked for. */
export function sourceLoader(workspace: Workspace, draft: string): (item: Item) => Source {
  const loaded = new Map<string, Source>()
  return ({ control: { source } }) => {
    if (!loaded.has(source)) loaded.set(source, loadSource(workspace, draft, source))
    return loaded.get(source)!
  }
}

function matcher(
  workspace: Workspace,
  draft: string,
  { status, kind, givenAwayBy, search }: ControlFilter,
): (item: Item) => boolean {
  const record = draftRecord(workspace, draft)
  const isGivenAway = givenAwayBy && isGivenAwayBy(givenAwayBy, record)
  const sourceOf = sourceLoader(workspace, draft)
  const wording = (item: Item): string =>
    Object.values(toRow(item, sourceOf(item)))
      .join(' ')
      .replaceAll('_', ' ')
  return (item) =>
    (!status || item.status === status) &&
    (!kind || (isInSet(item) && (item.control.bait ?? item.control).kind === kind)) &&
    (!isGivenAway || (isInSet(item) && isGivenAway(item.measure))) &&
    (!search || wording(item).toLowerCase().includes(search.toLowerCase()))
}

export const matchingItems = (workspace: Workspace, draft: string, filter: ControlFilter): Item[] =>
  allItems(workspace, draft).filter(matcher(workspace, draft, filter))

export function pageControls(
  workspace: Workspace,
  { draft, offset, limit, ...filter }: ControlFilter & { draft: string; offset: number; limit: number },
): Page<ControlRow> {
  const items = matchingItems(workspace, draft, filter)
  const sourceOf = sourceLoader(workspace, draft)
  return { total: items.length, rows: items.slice(offset, offset + limit).map((item) => toRow(item, sourceOf(item))) }
}

export function nextControl(
  workspace: Workspace,
  { draft, id, ...filter }: ControlFilter & { draft: string; id: string },
): string | null {
  const { position } = getItem(workspace, draft, id)
  const matches = matcher(workspace, draft, filter)
  return allItems(workspace, draft).find((item) => item.position > position && matches(item))?.id ?? null
}

/** Each change as a word diff of its sentence. */
export const diffsOf = (text: string, edits: Edit[]): Promise<DiffPart[][]> =>
  Promise.all(widened(text, edits, wholeSentences).map((edit) => diffOf(textAt(text, edit), edit.text)))

/** A sentence that is rewritten altogether reads better whole than word by word. */
async function diffOf(before: string, after: string): Promise<DiffPart[]> {
  const parts = await wordDiff(before, after)
  const kept = parts.reduce((length, { change, text }) => length + (change === 'same' ? text.length : 0), 0)
  if (parts.length < 8 || kept > before.length * 0.7) return parts
  return [
    { change: 'removed', text: before },
    { change: 'same', text: ' ' },
    { change: 'added', text: after },
  ]
}

export async function viewControl(workspace: Workspace, draft: string, id: string): Promise<ControlDetail> {
  const item = getItem(workspace, draft, id)
  const { control } = item
  const source = loadSource(workspace, draft, control.source)
  const passages = widened(source.text, control.edits, wholeSentences)
  const flaw = flawOf(control)
  return {
    ...toRow(item, source),
    sourceId: source.id,
    decidableFrom: control.decidable_from ?? null,
    why: control.why,
    proof: control.proof ?? null,
    passages: await diffsOf(source.text, passages.slice(0, MOST_PASSAGES)),
    morePassages: Math.max(0, passages.length - MOST_PASSAGES),
    baitPassage: control.bait ? { text: control.bait.text, on: control.bait.on } : null,
    flaw: flaw && { ...flaw, edits: passages },
    objection: flaw && giveaway(flaw, source),
  }
}
