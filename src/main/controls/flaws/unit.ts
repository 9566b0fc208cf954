import type { Edit } from '../../../shared/controls'
import { measureOf } from '../../dossiers/evidence/measures'
import { findFigures } from '../../text/figures'
import { textAt } from '../../text/spans'
import type { Field } from '../reading/fields'
import { figuresBeside, type Reading, type StatedFigure } from '../reading/reading'
import { everyMention } from './mentions'
import { byEvidence, type FindSites, type Planted, site } from './site'
import { bothWays } from './wording'

/** Units that writers mix up. Where a unit is in two pairs, the later one holds. */
const MISTAKEN = bothWays(`pM/nM, mM/µM, uM/nM, μM/nM, nM/µM, nanomolar/micromolar, ng/µg, mcg/mg, μg/mg, g/mg, mg/µg,
  lb/kg, lbs/kg, gram/milligram, kilogram/gram, L/mL, l/ml, dL/mL, litre/millilitre, liter/milliliter, nmol/µmol, mmol/µmol,
  nm/µm, m/ft, mm/cm, km/mi, kilometre/mile, kilometer/mile, metre/kilometre, meter/kilometer, mph/kph, ms/s, min/h,
  second/minute, minute/hour, year/month, week/day, °C/°F, ℃/℉, kDa/Da, kB/MB, KB/MB, TB/GB, MB/GB, GW/MW, kW/MW, GWh/MWh,
  kWh/MWh, MHz/GHz, kPa/MPa, kcal/kJ, £/$, $/€, GBP/USD, USD/EUR, dollar/euro`)
const SCALES = bothWays('thousand/million, trillion/billion, million/billion, K/M, k/m, m/bn, M/B, mn/bn')

/** Whether the evidence says what its value is in. If it does not, nobody can tell which unit is right. */
const statesUnit = ({ key, value, record }: Field): boolean =>
  measureOf(key).units.length > 0 ||
  Object.keys(record).some((name) => /unit|currency/i.test(name)) ||
  findFigures(String(value)).some(({ unit }) => unit)

/** Exchanges the first word that `table` knows. */
function exchange({ start, text }: { start: number; text: string }, table: Map<string, string>): Edit | null {
  for (const { 0: written, index } of text.matchAll(/[\p{L}°℃℉]+|[$€£]/gu)) {
    const plural = written.length > 3 && written.endsWith('s') ? 's' : ''
    const other = table.get(plural ? written.slice(0, -1) : written)
    if (other) return { start: start + index, end: start + index + written.length, text: other + plural }
  }
  return null
}

const sortOf = ({ scale, unit }: StatedFigure): string => `${scale} ${unit?.symbol}`

/** The unit of a bare figure, where its column's heading gives one in brackets: "IC50 (nM)". */
function unitInHeading(text: string, figure: StatedFigure): { start: number; text: string } | null {
  const { block, cells } = figure.statement
  const heading =
    block.kind === 'table' && !figure.unit && figure.scale === 1 && block.rows[0]!.cells[cells.indexOf(figure.cell!)]
  const unit = heading && /(?<=\()[^()]{1,20}(?=\)\W*$)/.exec(textAt(text, heading))
  return unit && measureOf(`(${unit[0]})`).units.length > 0
    ? { start: heading.start + unit.index, text: unit[0] }
    : null
}

/** Figures that share a unit, and of which `traced` shows it, get another one together. */
function misread(reading: Reading, figures: StatedFigure[], traced: StatedFigure): Planted | null {
  const table = traced.scale > 1 ? SCALES : MISTAKEN
  const heading = unitInHeading(reading.text, traced)
  if (!exchange(heading ?? traced, table)) return null
  const mentions = new Set(figures.flatMap((figure) => everyMention(reading, figure)))
  // Beside a like figure, the other unit would be absurd rather than plausible.
  const isCompared = (mention: StatedFigure): boolean =>
    (mention.unit !== null || mention.scale > 1) &&
    figuresBeside(reading, mention).some((other) => !mentions.has(other) && sortOf(other) === sortOf(mention))
  const column = new Set(figures)
  const isInOtherColumn = (mention: StatedFigure): boolean =>
    Boolean(mention.cell && !column.has(mention) && (!traced.cell || unitInHeading(reading.text, mention)))
  if (mentions.values().some((mention) => isCompared(mention) || isInOtherColumn(mention))) return null
  return {
    edits: [...mentions, ...(heading ? [heading] : [])].flatMap((mention) => exchange(mention, table) ?? []),
    why: `The evidence gives ${traced.text}${heading ? ` ${heading.text}` : ''}.`,
    ...byEvidence(traced.field!),
  }
}

/** A column changes as a whole, since one row in another unit would stand out at a glance. */
export const unitSites: FindSites = (reading) => {
  const isShown = (figure: StatedFigure): boolean =>
    figure.field !== undefined &&
    (figure.scale > 1 || (Boolean(figure.unit ?? unitInHeading(reading.text, figure)) && statesUnit(figure.field)))
  const groups = Map.groupBy(reading.figures, (figure) =>
    figure.cell ? `${figure.statement.block.start} ${figure.cell.label} ${sortOf(figure)}` : figure,
  )
  return [...groups.values()].flatMap((figures) => {
    const traced = figures.find(isShown)
    const span = { start: figures[0]!.start, end: figures.at(-1)!.end }
    return traced ? site(span, () => misread(reading, figures, traced), traced.field!.path) : []
  })
}
