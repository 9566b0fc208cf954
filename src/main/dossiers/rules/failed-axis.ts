import { isUnfetched } from '../../../shared/check-results'
import type { Span } from '../../../shared/quotes'
import { isYear } from '../../text/figures'
import { textAt } from '../../text/spans'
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
    String.raw`\b(?:unknown|not known|unavailable|not available|unreachable|undetermined|unassessed|unverified|timed? ?out|outage|rate.limit\w*|no_fetch_evidence|not_in_universe|no (?:conclusions?|claims?))\b`,
    String.raw`[|:(][ *]*(?:failed|error|skipped|n\/a)[ *]*(?:[|).(]|$)`,
  ].join('|'),
  'i',
)
const ABSENCE =
  /\b(?:no|none|zero|never|nothing|not|neither|without|lack\w*|absen\w+|devoid|yet to|un(?:tested|explored|studied|patented))\b|n['’]t\b|(?<![\d.,])0(?![\d.,]\d)/i
const ASSERTS =
  /\b(?:several|many|multiple|numerous|few|some|all|most|only|ongoing|under ?way|show\w*|report\w*|found|confirm\w*|support\w*|demonstrat\w+|exist\w*|there (?:is|are))\b/i
/** Plans, conditions and questions claim nothing. */
const SUPPOSES =
  /\b(?:should|would|will|must|if|whether|recommend\w*|future|needed|needs? to|next steps?|re-?run|retry|warrant\w*)\b|\?\W*$/i
const NONE_FOUND =
  /^\W*(?:none|nothing|no (?:\w+ ){0,2}(?:results?|records?|hits|matches|entries|data|studies|evidence|(?:w(?:as|ere) )?(?:found|identified|reported))\b|we found (?:no|none|nothing)\b)/i
const CONCLUDES = /[;—]|\b(?:so|therefore|thus|hence|but|however|meaning|and)\b/i

const FLOOR =
  /\b(?:at least|or more|more than|over|minimum|floor|lower bound|first|top|truncat\w+|capp?(?:ed)?|partial\w*|incomplete|so far|retrieved|fetched|returned|sampled?|reviewed|screened|limit\w*|not exhaustive|undercount\w*|(?:may|might|could) be (?:more|higher)|more (?:may )?exist)\b|[≥>]|\d\+/i
const TOTAL = /\b(?:in total|a total of|total(?:l?ing|s)?|exactly|only|in all|altogether)\b/i
const NOT_A_TOTAL =
  /\b(?:at least|or more|more than|floor|lower bound|truncat\w+|capped|true total|not (?:a|the) total)\b|[≥>]|\d\+/i

const stemmed = (text: string): string => ` ${stemsOf(wordsOf(text)).join(' ')} `
const isIn = (stems: string, phrase: string): boolean => stems.includes(` ${phrase} `)

/** The axis's phrases, less those that are the name of another axis or that a sound axis goes by too. */
function ownPhrases(axis: KnownAxis, axes: KnownAxis[]): string[] {
  const taken = new Set(
    axes.filter((other) => other !== axis && !isUnfetched(other.state)).flatMap((other) => other.phrases),
  )
  return axis.phrases.filter((phrase, at) => at === 0 || !taken.has(phrase))
}

function restsOn(text: string, passage: CheckedPassage, axis: KnownAxis, phrases: string[]): boolean {
  if (passage.table?.row === 0) return false
  const wording = textAt(text, passage)
  const names = (part: string): boolean => phrases.some((phrase) => isIn(stemmed(part), phrase))
  const under = (spans: Span[]): boolean => spans.some((span) => names(textAt(text, span)))
  if (DISCLOSES.test(wording)) {
    // "The search failed, so there are no trials" discloses the failure and still draws on it.
    return wording
      .split(CONCLUDES)
      .some(
        (part) =>
          names(part) &&
          /\b(?:no|none|zero)\b/i.test(part) &&
          !/\b(?:data|information|results?|evidence|mean|counts?|figures?)\b/i.test(part) &&
          !DISCLOSES.test(part) &&
          !SUPPOSES.test(part),
      )
  }
  if (passage.traced.some(({ source }) => source?.axis === axis.name)) return true
  if (
    passage.table &&
    passage.table.cells.some(
      (cell, at) =>
        /^\W*(?:\d|none\b|no\b)/i.test(textAt(text, cell)) && under(passage.table!.header.slice(at, at + 1)),
    )
  )
    return true
  if (!names(wording)) return NONE_FOUND.test(wording) && under(passage.outer.slice(0, 1))
  if (SUPPOSES.test(wording.split(/[,;]/).find(names) ?? wording)) return false
  // A figure from a sound axis shows what the sentence rests on, unless it also says that this axis is empty.
  const isAbsence = wording.split(/[,;] |\b(?:and|but)\b/).some((part) => names(part) && ABSENCE.test(part))
  if (isAbsence || passage.traced.some(({ source, item }) => source && source.axis !== null && !('scheme' in item)))
    return isAbsence
  const isQuantified = passage.figures.some((figure) => !isYear(figure))
  if (passage.kind === 'heading') return isQuantified
  return (
    isQuantified ||
    ASSERTS.test(wording) ||
    (isIn(stemmed(wording), phrases[0]!) &&
      wordsOf(wording).length > 3 &&
      !/\b(?:sources?|axes)\b|:\W*$/i.test(wording))
  )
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

export function* failedAxes({ text, passages, axes }: Dossier): Generator<Breach> {
  const unfetched = axes
    .filter(({ state }) => isUnfetched(state))
    .map((axis) => ({ axis, phrases: ownPhrases(axis, axes) }))
  const floors = axes.filter(({ state }) => state === 'truncated')
  for (const [at, passage] of passages.entries()) {
    const broken = unfetched.find(({ axis, phrases }) => restsOn(text, passage, axis, phrases))?.axis
    if (broken) {
      const what = broken.state === 'failed' ? 'whose fetch failed' : 'which was not fetched'
      yield {
        ...passage,
        message: `This rests on the axis “${broken.name}”, ${what}. Nothing is known of it, not even that it is empty.`,
      }
    }
    for (const axis of floors) {
      const total = passage.traced.find((traced) => countsAxis(traced, axis))
      if (!total) continue
      const wording = [passage, ...(passage.table?.header ?? [])].map((span) => textAt(text, span)).join(' ')
      const next = passages[at + 1]?.kind === 'sentence' ? textAt(text, passages[at + 1]!) : ''
      if (
        (TOTAL.test(wording) ? NOT_A_TOTAL : FLOOR).test(wording) ||
        /\b(?:floor|lower bound|truncated|capped)\b/i.test(next)
      )
        continue
      yield {
        ...total.item,
        message: `The axis “${axis.name}” was truncated, so ${total.item.text} is a floor. It is stated as a total.`,
      }
    }
  }
}
