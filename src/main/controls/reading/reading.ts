import type { Axis } from '../../../shared/check-results'
import type { Block } from '../../../shared/markdown'
import type { Span } from '../../../shared/quotes'
import { checkDossier } from '../../dossiers/check-dossier'
import { indexEvidence } from '../../dossiers/evidence/evidence'
import { type Figure, findFigures } from '../../text/figures'
import { findIdentifiers, type Identifier } from '../../text/identifiers'
import { readBlocks } from '../../text/markdown'
import { overlapping, within } from '../../text/spans'
import type { Source } from '../control'
import { once } from '../once'
import { type Field, readFields } from './fields'
import { type Cell, findNames, findStatements, type Statement } from './statements'
import { stemsIn } from './words'

/** Where a figure or an identifier stands. */
export interface Place extends Span {
  statement: Statement
  cell: Cell | undefined
  /** The words that say what it is. */
  label: Set<string>
  /** The evidence that it traces to. */
  field: Field | undefined
  axis: Axis | undefined
}

export interface StatedFigure extends Figure, Place {
  /** The stem of the word right after it. */
  noun: string | undefined
  /** A trial's phase, from 0 to 4. */
  isPhase: boolean
}

export type StatedIdentifier = Identifier & Place

/** A document, taken apart once for every kind of control. */
export interface Reading {
  source: Source
  text: string
  blocks: Block[]
  statements: Statement[]
  sentences: Statement[]
  names: Set<string>
  figures: StatedFigure[]
  identifiers: StatedIdentifier[]
  fields: Field[]
  axes: Axis[]
}

/** How far from a figure the words that label it may be. */
const REACH = 60

function labelOf(text: string, { start, end }: Span, statement: Statement, cell: Cell | undefined): Set<string> {
  const around = cell ?? statement
  const before = stemsIn(text.slice(Math.max(around.start, start - REACH), start).replace(/^[^]*;/, ''))
  const after = stemsIn(text.slice(end, Math.min(around.end, end + REACH)).replace(/[,;:()][^]*/, ''))
  const own = [...before.slice(-3), ...after.slice(0, 2)]
  return new Set(own.length > 0 ? own : stemsIn(cell?.label ?? ''))
}

function described(figure: Figure & Place, text: string): StatedFigure {
  const { start, end, step, value, cell, field } = figure
  const [noun] = stemsIn(/^\** [\p{L}-]+/u.exec(text.slice(end, end + 30))?.[0] ?? '')
  const isCalledPhase =
    /phase[ _:=*]{0,4}$/i.test(text.slice(Math.max(0, start - 9), start)) ||
    (cell?.text === figure.text && /phase/i.test(cell.label))
  // One digit is too coarse to show that it was rounded from this value and no other.
  const isLoose =
    step === 1 && Math.abs(value) < 10 && !figure.unit && typeof field?.value === 'number' && field.value !== value
  return {
    ...figure,
    field: isLoose ? undefined : field,
    noun,
    isPhase: isCalledPhase && step === 1 && value >= 0 && value <= 4,
  }
}

export function readSource(source: Source): Reading {
  const { text } = source
  const blocks = readBlocks(text)
  const statements = findStatements(text, blocks)
  const evidence = source.evidence === undefined ? null : indexEvidence(source.evidence)
  const axes = evidence?.axes ?? []
  const fields = source.evidence === undefined ? [] : readFields(source.evidence)
  const fieldAt = new Map(fields.map((field) => [field.path, field]))
  const traces = evidence ? checkDossier(text, evidence).figures : []

  function placed<Found extends Span>(found: Found): (Found & Place)[] {
    const [statement] = overlapping(statements, found)
    if (!statement || !within(found, statement)) return []
    const cell = statement.cells.find((each) => within(found, each))
    const trace = overlapping(traces, found)[0]?.source
    const field = trace && trace.via !== 'derived' ? fieldAt.get(trace.path) : undefined
    const axis = axes.find(({ name }) => name === trace?.axis)
    return [{ ...found, statement, cell, label: labelOf(text, found, statement, cell), field, axis }]
  }

  const identifiers = findIdentifiers(text)
  return {
    source,
    text,
    blocks,
    statements,
    sentences: statements.filter(({ kind }) => kind === 'sentence'),
    names: findNames(statements),
    figures: findFigures(text, identifiers)
      .flatMap(placed)
      .map((figure) => described(figure, text)),
    identifiers: identifiers.flatMap(placed),
    fields,
    axes,
  }
}

const allInLowerCase = once(({ text, source }: Reading) => `${text}\n${source.evidence ?? ''}`.toLowerCase())

/** Whether the document or its evidence has these words, in any letter case. */
export const knows = (reading: Reading, words: string): boolean => allInLowerCase(reading).includes(words.toLowerCase())

/** The other figures of a figure's sentence or row, as far as a reader would hold them together. */
export function figuresBeside({ figures }: Reading, figure: StatedFigure): StatedFigure[] {
  const { start, end } = figure.statement
  const near = { start: Math.max(start, figure.start - 8 * REACH), end: Math.min(end, figure.end + 8 * REACH) }
  return overlapping(figures, near).filter((other) => other !== figure)
}
