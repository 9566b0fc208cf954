import type { Edit } from '../../../shared/controls'
import { measureOf } from '../../dossiers/evidence/measures'
import { findFigures } from '../../text/figures'
import type { Field } from '../reading/fields'
import { figuresBeside, type StatedFigure } from '../reading/reading'
import { everyMention } from './figure'
import { byEvidence, type FindSites, site } from './site'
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

/** The figure with the first of its words that `table` knows exchanged. */
function exchange({ start, text }: StatedFigure, table: Map<string, string>): Edit | null {
  for (const { 0: written, index } of text.matchAll(/[\p{L}°℃℉]+|[$€£]/gu)) {
    const plural = written.length > 3 && written.endsWith('s') ? 's' : ''
    const other = table.get(plural ? written.slice(0, -1) : written)
    if (other) return { start: start + index, end: start + index + written.length, text: other + plural }
  }
  return null
}

export const unitSites: FindSites = (reading) =>
  reading.figures
    .filter((figure) => figure.field && (figure.scale > 1 || (figure.unit && statesUnit(figure.field))))
    .map((figure) =>
      site(
        figure,
        () => {
          const table = figure.scale > 1 ? SCALES : MISTAKEN
          // Beside a like figure, the other unit would be absurd rather than plausible.
          const isCompared = figuresBeside(reading, figure).some(
            (other) => other.scale === figure.scale && other.unit?.symbol === figure.unit?.symbol,
          )
          if (isCompared || !exchange(figure, table)) return null
          const edits = everyMention(reading, figure).flatMap((mention) => exchange(mention, table) ?? [])
          return { edits, why: `The evidence gives ${figure.text}.`, ...byEvidence(figure.field!) }
        },
        figure.field!.path,
      ),
    )
