import {
  type Axis,
  type AxisStates,
  type Finding,
  isUnfetched,
  type Rule,
  RULES,
  type Trace,
} from '../../shared/check-results'
import { findFigures, plainly } from '../text/figures'
import { findIdentifiers } from '../text/identifiers'
import { readBlocks } from '../text/markdown'
import { byStart, overlapping, textAt } from '../text/spans'
import type { Evidence } from './evidence/evidence'
import { readPassages } from './passages'
import { failedAxes } from './rules/failed-axis'
import { findResidue } from './rules/plumbing'
import type { KnownAxis, RuleCheck } from './rules/rule'
import { undisclosedSampling } from './rules/undisclosed-sampling'
import { untracedFigures } from './rules/untraced-figure'
import { Reading } from './tracing/reading'
import { type Traced, tracePassage } from './tracing/trace-passage'

const CHECKS: Record<Rule, RuleCheck> = {
  failed_axis: failedAxes,
  undisclosed_sampling: undisclosedSampling,
  plumbing: ({ residue }) => residue,
  untraced_figure: untracedFigures,
}

export interface CheckOptions {
  states?: AxisStates
  patterns?: string[]
}

export interface DossierCheck {
  /** In the order of the text. */
  findings: Finding[]
  /** Every figure and identifier. With no evidence, none has a source and none is a finding. */
  figures: Trace[]
  axes: Axis[]
}

/** The evidence's axes with the analyst's states. A state for an axis that the evidence lacks adds that axis. */
function axesOf(evidence: Evidence, states: AxisStates): KnownAxis[] {
  const given = new Map(
    Object.entries(states).map(([name, state]) => [
      name.toLowerCase(),
      { name, state, state_from: 'analyst' as const },
    ]),
  )
  const names = new Set(evidence.axes.map(({ name }) => name.toLowerCase()))
  const added = [...given]
    .filter(([key]) => !names.has(key))
    .map(([, axis]) => ({ ...axis, query: null, count: null, error: null }))
  return [
    ...evidence.axes.map((axis) => ({ ...axis, ...given.get(axis.name.toLowerCase()), name: axis.name })),
    ...added,
  ].map((axis) => ({
    ...axis,
    sampled: 'sampled' in axis && axis.sampled === true,
    phrases: evidence.synonyms.ofAxis(axis.name),
  }))
}

/** Applies the four rules to one text. Without evidence, it applies those that need none. */
export function checkDossier(
  written: string,
  evidence: Evidence | null,
  { states = {}, patterns = [] }: CheckOptions = {},
): DossierCheck {
  const text = plainly(written)
  const blocks = readBlocks(text)
  const identifiers = findIdentifiers(text)
  const residue = findResidue(text, blocks, patterns)
  const figures = findFigures(text, identifiers).filter((figure) => overlapping(residue, figure).length === 0)
  const reading = evidence && new Reading(text, evidence, figures, identifiers)
  const axes = evidence ? axesOf(evidence, states) : []
  const passages = readPassages(text, blocks).map((passage) => ({
    ...passage,
    figures: overlapping(figures, passage),
    traced: reading ? tracePassage(reading, passage) : [],
  }))

  const findings = RULES.flatMap((rule) =>
    Array.from(CHECKS[rule]({ text, passages, axes, residue }), ({ start, end, message, expected }) => ({
      rule,
      start,
      end,
      text: textAt(written, { start, end }),
      message,
      ...(expected && { expected }),
    })),
  )
  const unfetched = new Set<string | null>(axes.filter(({ state }) => isUnfetched(state)).map(({ name }) => name))
  const items = passages.flatMap((passage): Traced[] =>
    reading ? passage.traced : passage.figures.map((item) => ({ item, source: null })),
  )
  return {
    findings: findings.sort(byStart),
    figures: items.map(({ item, source }) => ({
      start: item.start,
      end: item.end,
      text: textAt(written, item),
      kind: 'scheme' in item ? 'identifier' : item.kind,
      source: source && unfetched.has(source.axis) ? null : source,
    })),
    axes: axes.map(({ name, state, state_from, query, count, error }) => ({
      name,
      state,
      state_from,
      query,
      count,
      error,
    })),
  }
}
