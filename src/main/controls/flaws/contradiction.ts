import type { Edit } from '../../../shared/controls'
import type { Random } from '../../statistics/random'
import { covers } from '../../text/agreement'
import { overlapping } from '../../text/spans'
import { isPercent } from '../../text/units'
import { figuresBeside, type Reading, type StatedFigure } from '../reading/reading'
import { equalFigures, restatements } from '../reading/same-fact'
import { stemsIn } from '../reading/words'
import { clashesBeside } from './figure'
import { isCitable, mentionsByKey, withDigits, wrongDigits } from './identifier'
import { recapSites } from './recap'
import { byDocument, type FindSites, MOST_WITNESSES, site } from './site'
import {
  isDated,
  isPartOfMore,
  standsAlone,
  writeScaled,
  writeWhole,
  wrongDate,
  wrongPhase,
  wrongRatio,
} from './values'

/** This one mention of a figure, phase or date, with another value. */
function altered(
  reading: Reading,
  corpus: Reading[],
  figure: StatedFigure,
  random: Random,
  witness = figure,
): Edit | null {
  const { text } = reading
  if (!standsAlone(figure, text)) return null
  if (isDated(figure)) return wrongDate(text, figure, random)(figure)
  if (figure.isPhase) {
    if (figure.label.has('beyond')) return null
    // Something in an earlier phase does not contradict a maximum.
    const lean = Number(witness.label.has('max')) - Number(figure.label.has('max'))
    const phase = wrongPhase(figure, random, (other) => (other - figure.value) * lean >= 0)
    return phase ? writeWhole(text, figure, phase) : null
  }
  const ratio = wrongRatio(figure, corpus, random, clashesBeside(reading, figure))
  return ratio === null ? null : writeScaled(text, figure, ratio)
}

const restatedFigures: FindSites = (reading, corpus) =>
  reading.figures.map((figure) =>
    site(
      figure,
      (random) => {
        // Where many rows have this value, a reader cannot tell which of them the other mention means.
        const { cell, statement } = figure
        const recurs =
          cell &&
          equalFigures(reading, figure).some(
            (other) => other.statement !== statement && other.statement.block === statement.block,
          )
        const witness =
          !recurs &&
          restatements(reading, figure).find(
            (other) => other.bound === figure.bound && !isPartOfMore(other, reading.text),
          )
        const edit = witness && altered(reading, corpus, figure, random, witness)
        return edit
          ? { edits: [edit], why: `Elsewhere the document gives ${witness.text}.`, ...byDocument(witness.statement) }
          : null
      },
      String(figure.value),
    ),
  )

/** An identifier that twice stands right after the same name. */
const restatedIdentifiers: FindSites = (reading, corpus) => {
  const nameBefore = ({ start }: { start: number }): string | undefined =>
    stemsIn(/[\p{L}\d-]+\** [(|] ?$/u.exec(reading.text.slice(Math.max(0, start - 40), start))?.[0] ?? '').find(
      (word) => reading.names.has(word),
    )
  return reading.identifiers
    .filter((identifier) => identifier.statement.kind !== 'heading' && isCitable(identifier) && nameBefore(identifier))
    .map((identifier) =>
      site(
        identifier,
        (random) => {
          const witness = mentionsByKey(reading)
            .get(identifier.key)!
            .slice(0, MOST_WITNESSES)
            .find(
              (other) =>
                other.statement.block !== identifier.statement.block && nameBefore(other) === nameBefore(identifier),
            )
          const digits = witness && wrongDigits(reading, corpus, identifier, random)
          if (!digits) return null
          const edits = [{ start: identifier.start, end: identifier.end, text: withDigits(identifier.text, digits) }]
          return { edits, why: `Elsewhere the document gives ${witness.text}.`, ...byDocument(witness.statement) }
        },
        identifier.key,
      ),
    )
}

/** A percentage beside the two counts that it comes from. */
const percentages: FindSites = (reading, corpus) =>
  reading.figures
    .filter((figure) => isPercent(figure.unit) && figure.bound === 'exact')
    .map((share) =>
      site(share, (random) => {
        const counts = figuresBeside(reading, share).filter(({ unit, step }) => !unit && step === 1)
        for (const [at, part] of counts.entries()) {
          const whole = counts[at + 1]
          const isFraction =
            whole && /^(?:\/| (?:[\w-]+ ){0,2}of (?:the )?)$/.test(reading.text.slice(part.end, whole.start))
          if (!isFraction || !covers(share, (100 * part.value) / whole.value)) continue
          const edit = altered(reading, corpus, share, random)
          return (
            edit && {
              edits: [edit],
              why: `${part.text} of ${whole.text} is ${share.text}.`,
              decidable_from: 'document',
            }
          )
        }
        return null
      }),
    )

/** A table whose last row adds up the others. */
const totals: FindSites = (reading, corpus) =>
  reading.statements
    .filter(({ cells, end, block }) => end >= block.end - 1 && /^\W*total\b/i.test(cells[0]?.text ?? ''))
    .flatMap((row) => {
      const inTable = overlapping(reading.figures, row.block).filter(({ cell }) => cell)
      return [...Map.groupBy(inTable, ({ cell, statement }) => statement.cells.indexOf(cell!)).values()].flatMap(
        (column) => {
          const total = column.at(-1)!
          const sum = column.slice(0, -1).reduce((all, { value }) => all + value, 0)
          if (column.length < 3 || total.statement !== row || !covers(total, sum)) return []
          return column.map((figure) =>
            site(figure, (random) => {
              const edit = altered(reading, corpus, figure, random)
              return edit && { edits: [edit], why: `The column no longer adds up to its total.`, ...byDocument(row) }
            }),
          )
        },
      )
    })

const recappedFigures: FindSites = (reading, corpus) =>
  recapSites(
    reading,
    reading.figures.filter(
      ({ form, bound, unit, noun, kind }) =>
        form === 'digits' && bound !== 'about' && (unit || noun || kind === 'date'),
    ),
    (figure, random) => altered(reading, corpus, figure, random),
  )

export const contradictionSites: FindSites = (reading, corpus) =>
  [restatedFigures, restatedIdentifiers, percentages, totals, recappedFigures].flatMap((find) => find(reading, corpus))
