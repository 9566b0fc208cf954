import type { BaitKind, NullKind, WrittenKind } from '../../shared/control-kinds'
import type { DecidableFrom, Edit, Flaw } from '../../shared/controls'
import { type Family, otherSide, type Pair, type Side } from '../../shared/pairs'
import { sha256 } from '../store/ids'
import { measureSurface } from '../text/surface'
import { gapBetween, type MeasuredControl } from './difficulty'
import { applyEdits } from './edits'
import { once } from './once'

/** A document that controls are made from. Its id is the hash of its text. */
export interface Source {
  id: string
  name: string
  text: string
  /** JSON. */
  evidence?: string
}

/** One passage, inserted at a position of the original that no edit covers. */
export interface Bait {
  kind: BaitKind
  on: 'original' | 'copy'
  at: number
  text: string
}

/** A pair, as the edits that make the copy from its source. */
export interface Control {
  source: string
  family: Family
  kind: WrittenKind | NullKind | 'gutted'
  edits: Edit[]
  /** The side that holds the original. */
  original: Side
  author: string
  why: string
  decidable_from?: DecidableFrom
  proof?: string
  bait?: Bait
}

export interface Measured {
  /** The same for the same two texts, whichever side each is on. */
  id: string
  control: Control
  measure: MeasuredControl
}

export const hasFlaw = (family: Family): boolean => family === 'flaw' || family === 'bait'

/** Null for a null or a wreck. */
export const flawOf = ({ kind, edits, decidable_from, why, proof }: Control): Flaw | null =>
  decidable_from ? { kind: kind as WrittenKind, edits, decidable_from, why, proof } : null

const surfaceOf = once(({ text }: Source) => measureSurface(text))

function textOf(role: Bait['on'], { edits, bait }: Control, { text }: Source): string {
  const baited = bait?.on === role ? [{ start: bait.at, end: bait.at, text: bait.text }] : []
  return applyEdits(text, role === 'copy' ? [...edits, ...baited] : baited)
}

const bySide = <Value>({ original: side }: Control, original: Value, copy: Value): Record<Side, Value> =>
  side === 'left' ? { left: original, right: copy } : { left: copy, right: original }

const expectedOf = ({ family, original }: Control): Side | 'tie' => (family === 'null' ? 'tie' : original)

export function idOf(control: Control, source: Source): string {
  const original = control.bait?.on === 'original' ? sha256(textOf('original', control, source)) : source.id
  return `${control.family}-${sha256(original + textOf('copy', control, source)).slice(0, 10)}`
}

/** What `measureControl` gives for the pair, without measuring the same original again and again. */
export function measure(control: Control, source: Source): MeasuredControl {
  const plain = { original: surfaceOf(source), copy: measureSurface(applyEdits(source.text, control.edits)) }
  const shown = { ...plain }
  if (control.bait) shown[control.bait.on] = measureSurface(textOf(control.bait.on, control, source))
  return {
    ...gapBetween(plain.original, plain.copy),
    expected: expectedOf(control),
    surfaces: bySide(control, shown.original, shown.copy),
  }
}

export function toPair(id: string, control: Control, source: Source): Pair {
  const { family, kind, original, author, decidable_from = 'document', bait } = control
  return {
    id,
    ...bySide(control, textOf('original', control, source), textOf('copy', control, source)),
    expected: expectedOf(control),
    family,
    kind,
    source: source.name,
    decidable_from,
    ...(hasFlaw(family) && { criterion: 'accuracy' }),
    ...(author !== 'generator' && { written_by: author }),
    ...(decidable_from === 'evidence' && { evidence: source.evidence }),
    ...(bait && {
      bait: bait.kind,
      bait_side: bait.on === 'original' ? original : otherSide(original),
      bait_text: bait.text,
    }),
  }
}
