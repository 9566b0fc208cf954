import type { Span } from '../../shared/quotes'
import { findMoments, type Moment } from './dates'
import { findIdentifiers, type Identifier } from './identifiers'
import { NUMBER_WORDS, shareFromWords, wholeFromWords } from './number-words'
import { allMatches, byStart, matchAt, overlapping } from './spans'
import { isMoney, isPercent, SCALES, type Unit, unitNamed } from './units'

export type Bound = 'exact' | 'about' | 'at_least' | 'at_most'

/** A number, date or time of day. Its span takes in the sign, currency, scale and unit. */
export interface Figure extends Span, Pick<Moment, 'alternative'> {
  kind: 'number' | Moment['kind']
  text: string
  /** In `unit`, with its sign and scale: 1,200,000 for "$1.2 million". For dates and times, see `Moment`. */
  value: number
  /** The worth of the last place written, which is its precision: 0.01 for "0.86", 100,000 for "1.2 million". */
  step: number
  /** 1,000,000 for "1.2 million". */
  scale: number
  unit: Unit | null
  /** How the words before it qualify it: "about", "over", "up to". */
  bound: Bound
  form: 'digits' | 'words' | 'ordinal' | 'roman'
  /** The digits or number words alone. */
  digits: Span
}

const URL = String.raw`(?:https?:\/\/|www\.)[^\s<>|)\]]+`
/** From the last letter before a digit: IL-6, p53, CDK4/6, v1.2. */
const NAME = String.raw`[\p{LC}_][-‑]?\d[\p{LC}\d_]*(?:[-‑\/.][\p{LC}\d_]+|:\p{LC}[\p{LC}\d_]*)*`
const CITATION = String.raw`\[\^?\d{1,3}(?:[,–-] ?\d{1,3}){0,20}\]`
const LIST_MARKER = String.raw`^[ \t>*_]{0,12}(?:#{1,6} [*_]{0,2}\d{1,2}(?:(?:\.\d{1,2})*[.):]|(?:\.\d{1,2})*(?= \p{Lu}))|\(?\d{1,3}[.)])[*_]{0,2}(?= )`
const CODE = String.raw`\d+(?:\.\d+){2,}(?![,\d])|\d{1,4}(?:-\d{3,4}){2,}|&#\d+;|0\d+(?![.,\d])`
const CURRENCY = String.raw`(?:US)?\$|[€£¥₹]|\b(?:USD|EUR|GBP|JPY|CHF|CAD|AUD|INR|CNY)`
const SIGN = String.raw`(?<![\p{LC}\d%)\]°+-])[-−–+]`
const DIGITS = [
  String.raw`(?<european>[1-9]\d{0,2}(?:\.\d{3})+,\d+|\d+,\d{1,2}(?!,?\d)|0,\d+)`,
  String.raw`[1-9]\d{0,2}(?:(?:,\d\d){0,3}(?:[,'’\u2009\u202f]\d{3})+|(?<!(?:\d|[Pp]hase|[Ww]eek|[Dd]ay|[Tt]op) \d+)(?: \d{3})+(?! \d))(?!\d)(?:\.\d+)?`,
  String.raw`\d+(?:\.\d+)?|(?<![\p{LC}\d.)\]])\.\d+`,
].join('|')
const POWER = String.raw`\^[({]?[-−+]?\d{1,3}[)}]?|[⁻⁺]?[⁰¹²³⁴-⁹]{1,3}`
const EXPONENT = String.raw`[eE](?<e>[-−+]?\d{1,3})(?![\p{LC}\d])|\s?[×x*·]\s?10(?<times>${POWER}|[-−]\d{1,3})|(?<=\b10)(?<power>${POWER})`

const NUMBER = new RegExp(
  `${URL}|${CITATION}|${LIST_MARKER}|${CODE}|` +
    `(?<sign>${SIGN})?(?:(?<currency>${CURRENCY}) ?(?<innerSign>[-−])?)?(?<digits>${DIGITS})(?<exponent>${EXPONENT})?|${NAME}`,
  'gmu',
)
const ROMAN = /(?<=\b(?:[Pp]hase|PHASE|[Ss]tage|[Gg]rade) (?:I{1,3}[ab]?\/)?)(?:IV|I{1,3})(?=[ab]?\b)/g

const SCALE = /[ -]?(thousand|[mb]illion|trillion|[bmt]n|mln)\b|([kKMB])\b(?!\/)| ?([kKmMbBT]|MM)\b/y
const UNIT =
  /[*_]{0,2}[ \u2009\u202f-]?([%‰€£¢℃℉]|[°º] ?[CF]\b|[\p{LC}]{1,12}(?![\p{LC}\d]))(?:(\/\p{LC}{1,6})|( \p{LC}{1,10}))?/uy
const ORDINAL = /(?:st|nd|rd|th)\b/y
/** What makes the digits before it part of a name: 3D, 25Q3, 5-HT2A, 5-fluorouracil, 1990s. */
const NAME_TAIL =
  /(?![x×]\b|[ab]\b(?<=[Pp]hase \d.))[\p{sc=Latin}\p{sc=Greek}_][\p{LC}\d_]*(?:(?<=\d)\.\d+)?|\.\p{Lu}\.[\d.]+|[-‑](?:\p{Lu}[\p{Lu}\d]|\d\p{Lu}{2}|(?:di|tri)?(?:fluor|chlor|hydrox|methyl|amin|oxo|deoxy|aza))[\p{LC}\d]*|['’′](?=[- ]?(?:UTR|end))/uy

/** Numbers that label a thing, or a part of the document, and measure nothing. */
const LABELLED =
  /(?<=(?:\b(?:sections?|chapters?|tables?|figures?|figs?\.|appendix|annex|steps?|pages?|pp?\.|footnote|refs?\.?|item|part|option|version|type|class|tier|exons?|intron|codon|chromosome|subunit|isoform|member|complex)|§|<sub>) ?(?:\d{1,3}(?:, | and | or |[–-])){0,4})/iy
const CONFIDENCE_LEVEL = /\s?(?:CI|CrI|confidence (?:interval|level)|credible interval)/y

const hedge = (words: string): string => String.raw`((?:${words})[ *_]{0,3})`
const BOUND = new RegExp(
  `(?<=${[
    hedge(
      String.raw`\b(?:at least|(?:more|greater) than or equal to|no (?:fewer|less) than|(?<!no )(?:more|greater|higher) than|over|above|exceed(?:s|ed|ing)?|in excess of|upwards of)|>=|[≥⩾]|(?<!^|\n|[-=a-z])>`,
    ),
    hedge(
      String.raw`\b(?:at most|up to|less than or equal to|no more than|(?<!no )(?:less|fewer|lower) than|under|below)|<=|[<≤⩽]`,
    ),
    hedge(
      String.raw`\b(?:about|around|approximately|approx\.?|roughly|nearly|almost|some|circa|ca\.|close to|near|an estimated)|[~≈∼]`,
    ),
  ].join('|')})`,
  'iy',
)
const OR_MORE = /\+(?!\d)| or (?:more|higher|above)/y
const RANGE = /^(?: ?[-–—±] ?| to | ?\+\/- ?)$/

/** The same text, position for position, with plain spaces for no-break ones and plain digits for full-width ones. */
export const plainly = (text: string): string =>
  text.replace(/[\u00a0０-９％]|(?<=[０-９])[．，](?=[０-９])|(?<!\d)[\u2009\u202f]/g, (character) =>
    character.normalize('NFKC'),
  )

export const isYear = ({ kind, text, value }: Figure): boolean =>
  kind === 'number' && text.length === 4 && value >= 1900 && value <= 2100

const plain = (start: number, end: number, value: number, form: Figure['form']): Figure => ({
  kind: 'number',
  start,
  end,
  text: '',
  value,
  step: 1,
  scale: 1,
  unit: null,
  bound: 'exact',
  form,
  digits: { start, end },
})

function rescale(figure: Figure, scale: number): void {
  figure.value = Number((figure.value * scale).toPrecision(15))
  figure.step *= scale
  figure.scale = scale
}

/** Extends a figure over the scale and the unit that follow it. */
function readSuffix(text: string, figure: Figure): void {
  const scale = matchAt(SCALE, text, figure.end)
  if (scale && (!scale[3] || isMoney(figure.unit))) {
    rescale(figure, SCALES.get((scale[1] ?? scale[2] ?? scale[3]!).toLowerCase())!)
    figure.end += scale[0].length
  }
  const match = figure.unit ? null : matchAt(UNIT, text, figure.end)
  if (!match) return
  const [whole, symbol = '', per, nextWord] = match
  const rest = per ?? nextWord ?? ''
  const long = rest ? unitNamed(symbol + rest) : null
  const isDecade = symbol === 's' && figure.value % 10 === 0 && figure.value >= 1000
  const isOrdinal = symbol === 'second' && whole.startsWith(' ') && figure.value !== 1
  figure.unit = long ?? (isDecade || isOrdinal ? null : unitNamed(symbol))
  if (figure.unit) figure.end += whole.length - (long ? 0 : rest.length)
}

const readPower = (power: string): number =>
  Number(
    power
      .replace(/[⁰¹²³⁴-⁹]/g, (digit) => String('⁰¹²³⁴⁵⁶⁷⁸⁹'.indexOf(digit)))
      .replace(/[⁻−]/, '-')
      .replace(/[^-\d]/g, ''),
  )

function readDigits(match: RegExpExecArray): Figure {
  const { sign, innerSign, currency, digits = '', european, exponent = '', e, times, power } = match.groups!
  const written = european ? digits.replaceAll('.', '').replace(',', '.') : digits.replace(/[^\d.]/g, '')
  const tens = exponent ? readPower(e ?? times ?? power!) : 0
  const size = Number(`${power ? 1 : written}e${tens}`)
  const end = match.index + match[0].length
  const figure = plain(match.index, end, (sign && sign !== '+') || innerSign ? -size : size, 'digits')
  figure.step = 10 ** (tens - (written.split('.')[1]?.length ?? 0))
  figure.unit = currency ? unitNamed(currency) : null
  figure.digits = { start: end - exponent.length - digits.length, end: end - exponent.length }
  return figure
}

function* inDigits(text: string): Generator<Figure> {
  for (let at = 0, match; (match = matchAt(NUMBER, text, at));) {
    at = match.index + match[0].length
    if (match.groups!.digits === undefined) continue
    const figure = readDigits(match)
    if (matchAt(ORDINAL, text, at)) Object.assign(figure, { form: 'ordinal', end: at + 2 })
    else readSuffix(text, figure)
    const tail = figure.end === at ? matchAt(NAME_TAIL, text, at) : null
    at = figure.end + (tail?.[0].length ?? 0)
    if (tail || !Number.isFinite(figure.value)) continue
    if (isPercent(figure.unit) && matchAt(CONFIDENCE_LEVEL, text, at)) continue
    const couldLabel = !figure.unit && figure.scale === 1 && figure.value >= 0 && figure.value < 1000
    if (!couldLabel || !matchAt(LABELLED, text, figure.start)) yield figure
  }
}

/** "One" is mostly a pronoun. It counts where it has a unit, or is a share. */
const ONE_COUNTS = / (?:out of|of|in) (?:\d+(?!\.?\d)|two|three|four|five|six|seven|eight|nine|ten)/y

function* inWords(text: string): Generator<Figure> {
  for (const match of allMatches(text, NUMBER_WORDS)) {
    const [start, end] = [match.index, match.index + match[0].length]
    if (match.groups!.share) {
      yield { ...plain(start, end, shareFromWords(match[0]) * 100, 'words'), unit: unitNamed('%'), step: 10 }
      continue
    }
    const figure = plain(start, end, wholeFromWords(match[0]), 'words')
    readSuffix(text, figure)
    if (figure.value === 1 && !figure.unit && !matchAt(ONE_COUNTS, text, end)) continue
    if (figure.unit || !matchAt(LABELLED, text, start)) yield figure
  }
  for (const { 0: numeral, index } of allMatches(text, ROMAN)) {
    yield plain(index, index + numeral.length, numeral === 'IV' ? 4 : numeral.length, 'roman')
  }
}

/** In "10–20 nM" and "$1 to 2 million", each end takes what the other states. */
function shareAcrossRange(text: string, low: Figure, high: Figure): void {
  if (low.kind !== 'number' || high.kind !== 'number' || high.start - low.end > 5 || isYear(low)) return
  const link = text.slice(low.end, high.start)
  const isBetween = link === ' and ' && /between $/i.test(text.slice(Math.max(0, low.start - 8), low.start))
  if (!RANGE.test(link) && !isBetween) return
  if (low.scale === 1 && high.scale > 1 && Math.abs(low.value) < 1000 && !isPercent(low.unit)) rescale(low, high.scale)
  if (isMoney(low.unit)) high.unit ??= low.unit
  else if (!isMoney(high.unit)) low.unit ??= high.unit
}

function boundOf(text: string, { start, end }: Span): Bound {
  const hedged = matchAt(BOUND, text, start)
  if (hedged) return hedged[1] ? 'at_least' : hedged[2] ? 'at_most' : 'about'
  return matchAt(OR_MORE, text, end) ? 'at_least' : 'exact'
}

/**
 * Every figure, in order. Heading numbers, list markers, citation marks, cross-references, links, identifiers and
 * digits inside names are not figures. Pass `identifiers` where they are already known.
 */
export function findFigures(written: string, identifiers: Identifier[] = findIdentifiers(written)): Figure[] {
  const text = plainly(written)
  const isFree = (span: Span, taken: Span[]): boolean => taken.length === 0 || overlapping(taken, span).length === 0
  const moments = findMoments(text).map((moment) => ({ ...plain(moment.start, moment.end, 0, 'digits'), ...moment }))
  const numbers = [...inDigits(text), ...inWords(text)].filter((figure) => isFree(figure, moments))
  const figures: Figure[] = []
  for (const figure of [...moments, ...numbers].sort(byStart)) {
    const previous = figures.at(-1)
    if (!isFree(figure, identifiers) || (previous && previous.end > figure.start)) continue
    figure.text = written.slice(figure.start, figure.end)
    if (figure.kind === 'number') figure.bound = boundOf(text, figure)
    if (previous) shareAcrossRange(text, previous, figure)
    figures.push(figure)
  }
  return figures
}
