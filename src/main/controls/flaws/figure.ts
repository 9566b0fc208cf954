import { covers } from '../../text/agreement'
import { isPercent } from '../../text/units'
import { figuresBeside, type Reading, type StatedFigure } from '../reading/reading'
import { everyMention } from './mentions'
import { byEvidence, type FindSites, site } from './site'
import { isDated, standsAlone, writeScaled, writeWhole, wrongDate, wrongPhase, wrongRatio } from './values'

const tracedFigures = ({ figures, text }: Reading): StatedFigure[] =>
  figures.filter((figure) => figure.field && figure.bound === 'exact' && standsAlone(figure, text))

/**
 * A value that the same record or sentence gives for something else could be read as right. One that passes another
 * of its sort in the sentence would be absurd: 50 of 48.
 */
export function clashesBeside(reading: Reading, figure: StatedFigure): (value: number) => boolean {
  const beside = figuresBeside(reading, figure)
  const inRecord = Object.values(figure.field?.record ?? {}).filter((value) => typeof value === 'number')
  const known = [
    ...beside.map(({ value }) => value),
    ...inRecord,
    ...(isPercent(figure.unit) ? inRecord.map((value) => value * 100) : []),
  ]
  const comparable = figure.cell
    ? []
    : beside.filter(({ unit, step }) => unit?.symbol === figure.unit?.symbol && (unit || step === figure.step))
  return (value) =>
    known.some((other) => covers({ ...figure, value }, other)) ||
    comparable.some((other) => (other.value - value) * (other.value - figure.value) < 0)
}

export const figureSites: FindSites = (reading, corpus) =>
  tracedFigures(reading)
    .filter((figure) => !figure.isPhase && !isDated(figure))
    .map((figure) =>
      site(
        figure,
        (random) => {
          const ratio = wrongRatio(figure, corpus, random, clashesBeside(reading, figure))
          const mentions = everyMention(reading, figure)
          // "At least 500 papers (the search stopped at 500)" must not lose one of the two.
          const isEchoed =
            !figure.cell &&
            figuresBeside(reading, figure).some((other) => other.value === figure.value && !mentions.includes(other))
          if (ratio === null || isEchoed) return null
          const edits = mentions.map((mention) => writeScaled(reading.text, mention, ratio))
          return { edits, why: `The evidence gives ${figure.text}.`, ...byEvidence(figure.field!) }
        },
        figure.field!.path,
      ),
    )

export const phaseOrDateSites: FindSites = (reading) =>
  tracedFigures(reading)
    .filter((figure) => figure.isPhase || isDated(figure))
    .map((figure) =>
      site(
        figure,
        (random) => {
          const phase = wrongPhase(figure, random)!
          const rewrite = isDated(figure)
            ? wrongDate(reading.text, figure, random)
            : (mention: StatedFigure) => writeWhole(reading.text, mention, phase)
          const edits = everyMention(reading, figure).flatMap((mention) => rewrite(mention) ?? [])
          const why = `The evidence gives ${isDated(figure) ? '' : 'phase '}${figure.text}.`
          return edits.length > 0 ? { edits, why, ...byEvidence(figure.field!) } : null
        },
        figure.field!.path,
      ),
    )
