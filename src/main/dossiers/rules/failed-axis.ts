import { isUnfetched } from '../../../shared/check-results'
import type { Span } from '../../../shared/quotes'
import { isYear } from '../../text/figures'
import { allMatches, textAt } from '../../text/spans'
import type { Traced } from '../tracing/trace-passage'
import { stemsOf, wordsOf } from '../words'
import type { Breach, CheckedPassage, Dossier, KnownAxis } from './rule'

const FETCH = String.raw`(?:search(?:es)?|fetch(?:es|ing)?|quer(?:y|ies)|look-?ups?|requests?|retrieval|api|endpoint|source|database|registry|service|connector|call|axis|feed|data|status|state)`
const FETCHED =
  '(?:fetched|retrieved|queried|searched|checked|assessed|evaluated|measured|determined|obtained|loaded|reached|run|collected|verified|confirmed|accessed|covered|requested|attempted)'

/** Says that the fetch failed, or that nothing is known. "Two trials failed" does not. */
const DISCLOSES = new RegExp(
  [
    String.raw`\b${FETCH}\b[^.;]{0,60}\b(?:fail(?:ed|ure|s)|error(?:ed|s)?|down|missing|incomplete|skipped)\b`,
    String.raw`\bfail(?:ed|ure)(?: to (?:fetch|retrieve|load|query|return|run|complete)| of the|(?: \S+){0,2} ${FETCH})\b`,
    String.raw`(?:\bnot|\bnever|n['’]t|\bcannot)[ _](?:be |been |yet )?${FETCHED}\b|\bcould be ${FETCHED}\b`,
    String.raw`(?:\bunable to|\b(?:could|did|can) ?not|n['’]t) (?:fetch|retrieve|query|search|check|assess|reach|access|say|tell|determine|complete|run|respond|know)\b`,
    String.raw`\b(?:we|I) (?:(?:did|have|could) not|\w+n['’]t) (?!find|found|identif|see|observ|detect|locat|encounter|come)|\bTB[CD]\b`,
    String.raw`\b(?:unknown|not known|unavailable|not available|unreachable|undetermined|unassessed|unverified|timed? ?out|outage|rate.limit\w*|no_fetch_evidence|not_in_universe|no (?:conclusions?|claims?))\b`,
    String.raw`[|:(][ *]*(?:failed|error|skipped|n\/a)[ *]*(?:[|).(]|$)`,
  ].join('|'),
  'i',
)
const ABSENCE =
  /\b(?:no|none|nobody|zero|never|nothing|not|neither|without|lack\w*|absen\w+|devoid|silent|empty|clean|free of|white ?space|yet to|un(?:tested|explored|studied|patented|funded|published|reported|solved))\b|n['’]t\b|(?<![\d.,])0(?![\d.,]\d)/i
const ASSERTS =
  /\b(?:several|many|multiple|numerous|few|only|ongoing|under ?way|show\w*|report(?:s|ed)|found|identified|confirm\w*|support\w*|demonstrat\w+|suggest\w*|indicat\w+|cover\w*|exist\w*|there (?:is|are)|(?:being|been|was|were) \w+ed|entered|reached|extensive|limited|sparse|poorly|scarce|strong|weak|crowded|active|clear|open|(?:is|are) (?:high|low|larg|small|safe|well)\w*)\b/i
/** Plans, conditions and questions claim nothing. */
const SUPPOSES =
  /\b(?:should|would|will|must|if|whether|recommend\w*|future|needed|needs? to|next steps?|re-?run|retry|warrant\w*)\b|\?\W*$/i
/** Says what the dossier has in it, and nothing of the world. */
const OF_THE_DOSSIER =
  /\b(?:this|the) (?:report|dossier|document|section|review|summary|table) (?:\w+ )?(?:covers|describes|discusses|reviews|summari[sz]es|considers)\b/i
/** Says that there are none, and leaves it to its heading to say of what. */
const NONE_FOUND =
  /^\W*(?:(?:there (?:is|are|was|were)|we (?:found|identified)) )?(?:none|nothing|no (?:\w+ ){0,2}(?:results?|records?|hits|matches|entries|data|studies|evidence|(?:w(?:as|ere) )?(?:found|identified|reported))\b)|^\W*(?:we found no\b|(?:count|total|results|records|hits)\W{1,5}(?:\d|none\b))/i
const NO_SUCH = /\bno (?:(?:known|other|published|registered|relevant|clinical) )?[\p{L}-]+/giu
const OF_THE_DATA =
  /\b(?:data|information|results?|evidence|mean|conclude|infer\w*|impl(?:y|ies)|assume|counts?|figures?)\b/i
const CONCLUDES = /[;—]|, |\b(?:so|therefore|thus|hence|but|however|meaning|and)\b/i

const FLOOR =
  /\b(?:at least|or more|minimum|floor|lower bound|(?:first|top) (?:\d+|(?:\w+ )?pages?)|truncat\w+|capp?(?:ed)?|partial\w*|cut (?:off|short)|stopped at|incomplete|so far|retrieved|fetched|returned|sampled?|reviewed|screened|limit|limited to|not exhaustive|undercount\w*|(?:may|might|could) be (?:more|higher)|more (?:may )?exist)\b/i
const TOTAL = /\b(?:in total|a total of|total(?:l?ing|s)?|exactly|only|in all|altogether)\b/i
const NOT_A_TOTAL =
  /\b(?:at least(?! \d)|or more|floor|lower bound|truncat\w+|capped|true total|not (?:a|the) total)\b/i

const IDIOM = /\btrial.and.error\b|\bpaper trail\b|\bon paper\b/gi

/** Tells whether some words mention an axis. */
type Mentions = (words: string) => boolean

/** A word that a sound axis goes by too does not mention this one, unless it is this one's name. */
function mentionsOf(axis: KnownAxis, axes: KnownAxis[]): Mentions {
  const taken = new Set(axes.filter(({ state }) => !isUnfetched(state)).flatMap(({ phrases }) => phrases))
  const own = axis.phrases.filter((phrase, at) => at === 0 || !taken.has(phrase)).map((phrase) => ` ${phrase} `)
  // The start of a stem is quicker to look for than the stems of every word are to work out.
  const starts = own.map((phrase) => phrase.trim().split(' ')[0]!.replace(/y$/, ''))
  return (words) => {
    const lower = words.toLowerCase()
    if (!starts.some((start) => lower.includes(start))) return false
    const stems = ` ${stemsOf(wordsOf(words.replace(IDIOM, ''))).join(' ')} `
    return own.some((phrase) => stems.includes(phrase))
  }
}

/** "The search failed, so there are no trials" discloses the failure and still draws on it. */
const concludesAbsence = (wording: string, mentions: Mentions): boolean =>
  wording
    .split(CONCLUDES)
    .some(
      (part) =>
        mentions(part) &&
        /\b(?:no|none|zero|never)\b/i.test(part) &&
        ![OF_THE_DATA, DISCLOSES, SUPPOSES].some((pattern) => pattern.test(part)),
    )

/** A count or a "none" in a column that is headed by the axis. */
const fillsColumn = (text: string, { table }: CheckedPassage, mentions: Mentions): boolean =>
  table?.header.some(
    (header, at) =>
      table.cells[at] &&
      /^\W*(?:\d|none\b|no\b)/i.test(textAt(text, table.cells[at])) &&
      mentions(textAt(text, header)),
  ) ?? false

function claims(wording: string, { traced, figures, kind }: CheckedPassage, mentions: Mentions): boolean {
  if (SUPPOSES.test(wording.split(/[,;]/).find(mentions) ?? wording)) return false
  if (wording.split(/[,;] |\b(?:and|but)\b/).some((part) => mentions(part) && ABSENCE.test(part))) return true
  // A figure from a sound axis shows what the sentence rests on: "VX-101 is in phase 2 trials".
  if (traced.some(({ source, item }) => source?.axis && !('scheme' in item))) return false
  return (
    figures.some((figure) => !isYear(figure)) ||
    (kind !== 'heading' && ASSERTS.test(wording) && !OF_THE_DOSSIER.test(wording))
  )
}

function restsOn(text: string, passage: CheckedPassage, axis: KnownAxis, mentions: Mentions): boolean {
  if (passage.table?.row === 0) return false
  const wording = textAt(text, passage)
  const isNoneFound =
    NONE_FOUND.test(wording) && passage.outer.slice(0, 1).some((heading) => mentions(textAt(text, heading)))
  const draws =
    isNoneFound ||
    passage.traced.some(({ source }) => source?.axis === axis.name) ||
    fillsColumn(text, passage, mentions)
  if (!draws && !mentions(wording)) return false
  return DISCLOSES.test(wording) ? concludesAbsence(wording, mentions) : draws || claims(wording, passage, mentions)
}

/** Whether a figure is the size of an axis, and not a value of one of its records. */
function countsAxis({ item, fact, source }: Traced, axis: KnownAxis): boolean {
  if (!fact || source?.axis !== axis.name || 'scheme' in item || item.bound === 'at_least') return false
  const { words } = fact.column
  const isAxisWord = (word: string): boolean =>
    /^(?:count|total|n|num|number|hit|record|result|return)$/.test(word) ||
    axis.phrases.some((phrase) => phrase.split(' ').includes(word))
  const isOneOfMany = fact.column.facts.length > 1 && fact.via === 'field'
  const isReportedTotal =
    fact.via === 'field' && words.includes('total') && item.value > (axis.count ?? 0) && (axis.count ?? 0) > 1
  return words.every(isAxisWord) && !isOneOfMany && !isReportedTotal
}

/** "No patents" is a count of nought. */
function noneOf(text: string, passage: Span, mentions: Mentions): (Span & { text: string }) | undefined {
  const wording = textAt(text, passage)
  const none = allMatches(wording, NO_SUCH).find(([words]) => mentions(words))
  if (!none || SUPPOSES.test(wording) || DISCLOSES.test(wording)) return undefined
  const start = passage.start + none.index
  return { start, end: start + none[0].length, text: none[0] }
}

export function* failedAxes({ text, passages, axes }: Dossier): Generator<Breach> {
  const unfetched = axes
    .filter(({ state }) => isUnfetched(state))
    .map((axis) => ({ axis, mentions: mentionsOf(axis, axes) }))
  const floors = axes
    .filter(({ state }) => state === 'truncated')
    .map((axis) => ({
      axis,
      mentions: mentionsOf(
        axis,
        axes.filter((other) => other !== axis),
      ),
    }))
  for (const [at, passage] of passages.entries()) {
    const broken = unfetched.find(({ axis, mentions }) => restsOn(text, passage, axis, mentions))?.axis
    if (broken) {
      const what = broken.state === 'failed' ? 'whose fetch failed' : 'which was not fetched'
      yield {
        ...passage,
        message: `This rests on the axis “${broken.name}”, ${what}. Nothing is known of it, not even that it is empty.`,
      }
    }
    for (const { axis, mentions } of floors) {
      const total = passage.traced.find((traced) => countsAxis(traced, axis))?.item ?? noneOf(text, passage, mentions)
      if (!total) continue
      const wording = [passage, ...(passage.table?.header ?? [])].map((span) => textAt(text, span)).join(' ')
      const next = passages[at + 1]?.kind === 'sentence' ? textAt(text, passages[at + 1]!) : ''
      if (
        (TOTAL.test(wording) ? NOT_A_TOTAL : FLOOR).test(wording) ||
        /\b(?:floor|lower bound|truncated|capped)\b/i.test(next)
      )
        continue
      yield {
        ...total,
        message: `The axis “${axis.name}” was truncated, so its count is a floor. “${total.text}” states it as a total.`,
      }
    }
  }
}
