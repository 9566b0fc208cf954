import type { Edit } from '../../../shared/controls'
import { stem } from '../../dossiers/words'
import { isYear } from '../../text/figures'
import { overlapping } from '../../text/spans'
import type { Field } from '../reading/fields'
import { once } from '../once'
import type { Reading, StatedFigure } from '../reading/reading'
import { haveOneSubject } from '../reading/same-fact'
import type { Statement } from '../reading/statements'
import { shared, stemsIn, stemsInKey } from '../reading/words'
import { everyMention } from './mentions'
import { recapSites } from './recap'
import { byDocument, byEvidence, findIn, type FindSites, type Found, MOST_WITNESSES, type Site, site } from './site'
import { anyOf, bothWays, inCaseOf, reword } from './wording'

const TRENDS =
  bothWays(`grew/fell, climbed/dropped, jumped/dropped, improved/worsened, rose/declined, rose/fell, rises/falls,
  rising/falling, increased/decreased, increases/decreases, increase/decrease, increasing/decreasing, up/down,
  raised/lowered, raises/lowers, widened/narrowed, gained/lost`)
for (const [from, to] of Object.entries({
  reduced: 'increased',
  reduces: 'increases',
  reduce: 'increase',
  reducing: 'increasing',
})) {
  TRENDS.set(from, to)
}

/** Opposites only after "is" or the like: "the score required" cannot become "the score optional". */
const STATES = bothWays(`present/absent, included/excluded, allowed/prohibited, required/optional, approved/rejected,
  eligible/ineligible, available/unavailable, enabled/disabled, effective/ineffective`)

const OPPOSITES = new Map([
  ...[...TRENDS].filter(([word]) => !['up', 'down', 'gained', 'lost', 'increase', 'decrease'].includes(word)),
  ...bothWays(`higher/lower, highest/lowest, high/low, highly/poorly, strong/weak, strongly/weakly, stronger/weaker,
    strongest/weakest, larger/smaller, largest/smallest, faster/slower, longer/shorter, better/worse, positive/negative,
    positively/negatively, inhibits/activates, inhibit/activate, inhibiting/activating, inhibitor/activator,
    inhibitors/activators, inhibition/activation, agonist/antagonist, agonists/antagonists, promotes/suppresses,
    upstream/downstream, upregulated/downregulated, gain-of-function/loss-of-function, sensitive/resistant,
    dominant/recessive, includes/excludes, refundable/non-refundable`),
  ...STATES,
])

const NEGATION =
  /(?<=\b(?:is|are|was|were|will|must|should) )not (?!only|just|yet|all|necessarily|but)(?=[a-z])|\bcannot(?= be )/g
const DIRECTION = new RegExp(`${anyOf(OPPOSITES.keys()).source}|${NEGATION.source}`, 'gi')

function reversed(text: string, found: Found, table: Map<string, string>): Edit {
  const [word] = found.match
  const other = table.get(word.toLowerCase()) ?? (/^cannot/i.test(word) ? 'can' : '')
  return reword(text, found, inCaseOf(word, other))
}

/** Reversing one of two coordinated directions, or one that is negated or supposed, says nothing plainly false. */
const isPlain = ({ before, after, match }: Found): boolean =>
  !/\b(?:not|no|non|nor|never|without|also|either|rather than|or|vs\.?)\**[ -](?:[\w-]+ )?$/i.test(before) &&
  !/\b(?:if|whether|unless) [^,;]*$|[a-z]ed and $/i.test(before) &&
  (!STATES.has(match[0].toLowerCase()) || /\b(?:is|are|was|were|be) $/.test(before)) &&
  !/^ (?:or|and|vs|versus|assays?|tests?|antibod\w+)\b/.test(after) &&
  !(/not/i.test(match[0]) && /\b(?:but|any|either|nor|unless|until|because|so)\b/.test(after))

/** The content words right beside a direction, which say what it is the direction of. */
const neighbours = ({ before, after }: Found): string[] => [
  ...stemsIn(/[\w-]+(?: (?:is|are|was|were|an?|the|be))* $/.exec(before.slice(-40))?.[0] ?? '')
    .slice(-1)
    .map((word) => `<${word}`),
  ...stemsIn(/^ ?(?:(?:an?|the|of|in|be) )*[\w-]+/.exec(after)?.[0] ?? '')
    .slice(0, 1)
    .map((word) => `>${word}`),
]

/** A direction that the document gives twice for one subject. The other mention shows the reversed one to be wrong. */
function restatedSites(reading: Reading): Site[] {
  const all = Array.from(findIn(reading.statements, DIRECTION)).filter(isPlain)
  const phrasesOf = (found: Found): string[] =>
    neighbours(found).map((word) => `${found.match[0].toLowerCase()} ${word}`)
  const uses = Map.groupBy(
    all.flatMap((found) => phrasesOf(found).map((phrase) => ({ phrase, found }))),
    ({ phrase }) => phrase,
  )
  const agrees = (one: Found, other: Found): boolean => {
    if (
      one.statement === other.statement ||
      (one.statement.kind === 'row' && one.statement.block === other.statement.block)
    )
      return false
    const common = shared(one.statement.words, other.statement.words)
    const subject = haveOneSubject(reading, one, other)
    return subject
      ? common >= 3
      : subject === null && common >= Math.max(3, Math.min(one.statement.words.size, other.statement.words.size) / 3)
  }
  return all
    .filter(({ statement }) => statement.kind !== 'heading')
    .map((found) =>
      site(found, () => {
        if (found.statement.words.has(stem(OPPOSITES.get(found.match[0].toLowerCase()) ?? ''))) return null
        const others = phrasesOf(found).flatMap((phrase) => uses.get(phrase)!.slice(0, MOST_WITNESSES))
        const witness = others.find((other) => agrees(found, other.found))?.found
        if (!witness) return null
        const why = `Elsewhere the document says “${witness.match[0].trim()}” of the same thing.`
        return { edits: [reversed(reading.text, found, OPPOSITES)], why, ...byDocument(witness.statement) }
      }),
    )
}

/** Only what a sentence asserts is recapped in reverse: "fees are higher", and not "the higher fee". */
function recappedSites(reading: Reading): Site[] {
  const isAsserted = ({ match: [word], before }: Found): boolean =>
    !/\b(?:if|when|whether|unless|that|which|who)\b/i.test(before) &&
    (/not/i.test(word) || /\b(?:is|are|was|were) (?:\w+ly )?$/.test(before))
  const asserted = Array.from(findIn(reading.sentences, DIRECTION)).filter(
    (found) => isPlain(found) && isAsserted(found),
  )
  return recapSites(reading, asserted, (found) => reversed(reading.text, found, OPPOSITES))
}

const CHANGE = /change|growth|delta|diff|yoy|qoq|increase|decrease|reduction/i

/** The two figures of "rose from 120 to 150", or of "was 150, up from 120". */
function endsOf(
  { text, figures }: Reading,
  found: Found,
  following: StatedFigure[],
): [StatedFigure, StatedFigure] | null {
  const isAmount = (figure: StatedFigure): boolean => figure.kind === 'number' && !isYear(figure)
  const after = (word: string): StatedFigure | undefined =>
    following.find((figure) => isAmount(figure) && text.startsWith(` ${word} `, figure.start - word.length - 2))
  const from = after('from')
  if (!from) return null
  const earlier = /^(?:up|down) from/.test(found.match[0] + found.after)
    ? overlapping(figures, { start: found.start - found.before.length, end: found.start })
    : []
  const to = after('to') ?? earlier.findLast((figure) => isAmount(figure) && figure.unit?.symbol === from.unit?.symbol)
  return to && from.value !== to.value && from.unit?.dimension === to.unit?.dimension ? [from, to] : null
}

/** A rise or fall whose own figures, or whose evidence, say which it was. */
function trendSites(reading: Reading): Site[] {
  const { text, sentences, figures } = reading
  return Array.from(findIn(sentences, anyOf(TRENDS.keys())))
    .filter(isPlain)
    .map((found) =>
      site(found, () => {
        const edits = [reversed(text, found, TRENDS)]
        const following = overlapping(figures, { start: found.end, end: Math.min(found.end + 80, found.statement.end) })
        const ends = endsOf(reading, found, following)
        if (ends) return { edits, why: `It went from ${ends[0].text} to ${ends[1].text}.`, decidable_from: 'document' }
        const [first] = following
        const isAmount = first && /^ (?:by |of )?$/.test(text.slice(found.end, first.start))
        if (!isAmount || !first.field || !CHANGE.test(first.field.key)) return null
        return { edits, why: 'The evidence gives a change in the other direction.', ...byEvidence(first.field) }
      }),
    )
}

function signSites(reading: Reading): Site[] {
  const isSigned = ({ text }: { text: string }): boolean => /^[-−–]/.test(text)
  return reading.figures
    .filter((figure) => figure.field && figure.bound === 'exact' && isSigned(figure))
    .map((figure) =>
      site(
        figure,
        () => ({
          edits: everyMention(reading, figure)
            .filter(isSigned)
            .map(({ start }) => ({ start, end: start + 1, text: '' })),
          why: `The evidence gives ${figure.text}, which is negative.`,
          ...byEvidence(figure.field!),
        }),
        figure.field!.path,
      ),
    )
}

const ANSWERS = bothWays('yes/no, true/false')

/** The fields that are true or false, by each string of their own record. */
const flagsByName = once(({ fields }: Reading) =>
  Map.groupBy(
    fields
      .filter(({ value }) => typeof value === 'boolean')
      .flatMap((field) => Object.values(field.record).map((name) => ({ name, field }))),
    ({ name }) => name,
  ),
)

/** The flags of the records that a row, or its heading, names. */
function flagsOf(reading: Reading, { cells, heading }: Statement): Field[] {
  const names = [...cells.map(({ text }) => text), ...(heading?.text.split(/[\s:,]+/) ?? [])]
  return names
    .map((name) => (name.length > 2 && flagsByName(reading).get(name)) || [])
    .filter((flags) => flags.length <= MOST_WITNESSES)
    .flatMap((flags) => flags.map(({ field }) => field))
}

/** A yes or no in a table that the evidence holds as true or false. */
function answerSites(reading: Reading): Site[] {
  return reading.statements.flatMap((row) =>
    row.cells
      .filter(({ text }) => ANSWERS.has(text.toLowerCase()))
      .map(({ start, end, text, label }) =>
        site({ start, end }, () => {
          const asked = stemsIn(label)
          const answers = flagsOf(reading, row).filter(
            (field) => asked.length > 0 && asked.every((word) => stemsInKey(field.key).includes(word)),
          )
          if (answers.length === 0 || answers.some(({ value }) => value !== /^[yt]/i.test(text))) return null
          const edits = [{ start, end, text: inCaseOf(text, ANSWERS.get(text.toLowerCase())!) }]
          return { edits, why: `The evidence gives ${answers[0]!.value} for “${label}”.`, ...byEvidence(answers[0]!) }
        }),
      ),
  )
}

export const directionSites: FindSites = (reading) =>
  [restatedSites, trendSites, signSites, answerSites, recappedSites].flatMap((find) => find(reading))
