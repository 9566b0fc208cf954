import type { Span } from '../../../shared/quotes'
import type { Random } from '../../statistics/random'
import { identifierKey } from '../../text/identifiers'
import { overlapping } from '../../text/spans'
import { spanOfMatch } from '../edits'
import { once } from '../once'
import type { Reading, StatedIdentifier } from '../reading/reading'
import { escapeRegExp } from '../reading/words'
import { byEvidence, type FindSites, site } from './site'

const shapeOf = ({ scheme, text }: StatedIdentifier): string => `${scheme} ${text.replace(/\d/g, '0')}`

const byShape = once((corpus: Reading[]) =>
  Map.groupBy(
    corpus.flatMap(({ identifiers }) => identifiers),
    shapeOf,
  ),
)

export const mentionsByKey = once(({ identifiers }: Reading) => Map.groupBy(identifiers, ({ key }) => key))

/** All that a document and its evidence say, in the form in which identifiers are compared. */
const everythingIn = once(({ text, source }: Reading): string => identifierKey(`${text}|${source.evidence ?? ''}`))

/** The digits of another identifier of the same form, which neither the document nor its evidence knows. */
export function wrongDigits(
  reading: Reading,
  corpus: Reading[],
  identifier: StatedIdentifier,
  random: Random,
): string | null {
  const digits = identifier.text.replace(/\D/g, '')
  const kept = Math.max(digits.length - 4, digits.length > 2 ? 1 : 0)
  const peers = byShape(corpus).get(shapeOf(identifier))!
  for (let attempt = 0; attempt < 12; attempt++) {
    const other =
      attempt < 4
        ? random.pick(peers)!.text.replace(/\D/g, '')
        : digits.slice(0, kept) + digits.slice(kept).replace(/\d/g, () => String(random.below(10)))
    if (!everythingIn(reading).includes(identifierKey(withDigits(identifier.text, other)))) return other
  }
  return null
}

export function withDigits(identifier: string, digits: string): string {
  let at = 0
  return identifier.replace(/\d/g, () => digits[at++]!)
}

/** A hash, such as a run's, is nothing that a reader relies on. */
export const isCitable = ({ scheme, text }: StatedIdentifier): boolean => scheme !== 'code' || !/^[a-f\d]+$/.test(text)

/** Its other spellings, and wherever it stands unrecognised, as a PMID does in a column of bare numbers. */
function everyUse(reading: Reading, { key, text }: StatedIdentifier): (Span & { text: string })[] {
  const spellings = mentionsByKey(reading).get(key)!
  const bare = reading.text.matchAll(new RegExp(String.raw`(?<![\p{L}\d.])${escapeRegExp(text)}(?![\p{L}\d])`, 'gu'))
  const others = Array.from(bare, (match) => ({ ...spanOfMatch(match), text }))
  return [...spellings, ...others.filter((use) => overlapping(spellings, use).length === 0)]
}

export const identifierSites: FindSites = (reading, corpus) =>
  reading.identifiers
    .filter((identifier) => identifier.field && isCitable(identifier))
    .map((identifier) =>
      site(
        identifier,
        (random) => {
          const digits = wrongDigits(reading, corpus, identifier, random)
          if (!digits) return null
          return {
            edits: everyUse(reading, identifier).map(({ start, end, text }) => ({
              start,
              end,
              text: withDigits(text, digits),
            })),
            why: `The evidence has ${identifier.text}, and no ${withDigits(identifier.text, digits)}.`,
            ...byEvidence(identifier.field!),
          }
        },
        identifier.key,
      ),
    )
