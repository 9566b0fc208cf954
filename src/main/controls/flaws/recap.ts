import type { Edit } from '../../../shared/controls'
import type { Span } from '../../../shared/quotes'
import { stem } from '../../dossiers/words'
import type { Random } from '../../statistics/random'
import { overlapping, textAt, within } from '../../text/spans'
import { applyEdits } from '../edits'
import type { Reading } from '../reading/reading'
import { isContentWord, shared, WORD } from '../reading/words'
import { type Claim, claimsIn, inPlaceOf, standsByItself } from './claims'
import { byDocument, type Planted, type Site, site } from './site'

const RECAPS = ['As noted, ', 'Again, ']
/** A short, plain sentence: no label, and no opening adverb, phrase or run of capitals. */
const REPEATABLE = /^(?!\S+,|(?:By|From|In|At|On|For|After|With|Among) [^,]{0,40},|\p{Lu}{2,} \p{Lu})[^:;]{0,200}$/u
const LOOK_AHEAD = 4000
/** A brief remark can give way to anything. A longer one must have this much in common with its recap. */
const WORDS_PER_SHARED = 7
const CLOSING = /summary|conclu|recommend|takeaway|notes|tips/i

/** A recap reads naturally in the place of a remark on the same matter, later in its section or in one that sums up. */
const canRecap = (later: Claim, { end, statement }: Claim): boolean =>
  later.start > end + 4 &&
  (later.statement.heading === statement.heading || CLOSING.test(later.statement.heading?.text ?? '')) &&
  shared(later.statement.words, statement.words) >= Math.floor(later.statement.words.size / WORDS_PER_SHARED)

/** A claim as it reads after a comma. Null where there is no telling whether its first word is a name. */
function continued(claim: string, { text, names }: Reading): string | null {
  const [opener = ''] = claim.match(WORD) ?? []
  if (names.has(stem(opener))) return claim
  return !isContentWord(opener) || text.includes(` ${opener.toLowerCase()}`)
    ? opener.toLowerCase() + claim.slice(opener.length)
    : null
}

/** For documents that say nothing twice: a later sentence gives way to a recap in which one of `parts` is wrong. */
export function recapSites<Part extends Span>(
  reading: Reading,
  parts: Part[],
  alter: (part: Part, random: Random) => Edit | null,
): Site[] {
  const claims = claimsIn(reading)
  function plant(claim: Claim, part: Part, random: Random): Planted | null {
    const edit = alter(part, random)
    const repeated = edit && within(edit, claim) && continued(applyEdits(reading.text, [edit], claim), reading)
    if (!repeated) return null
    const text = random.pick(RECAPS)! + repeated
    const later = overlapping(claims, { start: claim.end, end: claim.end + LOOK_AHEAD }).filter((other) =>
      canRecap(other, claim),
    )
    const victim = random.pick(later.filter((other) => Math.abs(other.text.length - text.length) <= text.length / 3))
    if (!victim) return null
    return {
      edits: [inPlaceOf(victim, text)],
      why: `Earlier the document says “${textAt(reading.text, part).trim()}”.`,
      ...byDocument(claim.statement),
    }
  }
  return claims
    .filter((claim) => standsByItself(claim) && REPEATABLE.test(claim.text))
    .flatMap((claim) =>
      overlapping(parts, claim).map((part) => ({
        ...site(part, (random) => plant(claim, part, random)),
        lastResort: true,
      })),
    )
}
