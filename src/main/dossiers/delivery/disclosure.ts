import { type Axis, AXIS_STATE_LABELS, axisCount, type Finding } from '../../../shared/check-results'
import { LIMIT_LINE } from '../../../shared/outcome'
import type { Span } from '../../../shared/quotes'
import { findSentences } from '../../text/sentences'
import { overlapping, textAt } from '../../text/spans'
import { checkDossier, type CheckOptions, type DossierCheck } from '../check-dossier'
import type { Evidence } from '../evidence/evidence'

const LINES = {
  rule: '---',
  figures: '## Unsupported figures',
  some: 'Voir Dire checked the text above by rules. These figures do not trace to the evidence that it was written from.',
  none: 'Voir Dire checked the text above by rules, and found no figure that does not trace to its evidence.',
  noEvidence: 'Voir Dire was given no evidence for the text above, so none of its figures is supported.',
  axes: '## State of the evidence',
  header: '| Axis | State | Count | Query |',
  divider: '| --- | --- | --- | --- |',
  limit: LIMIT_LINE,
}
const DISPUTED = ' (The analyst holds that the evidence does support it.)'
const OPENING = /\n-{3,}\s+## Unsupported figures[ \t]*\r?\n/g
const WORDS_BEFORE = 7
const WORDS_AFTER = 4

/** One line of plain words, which no Markdown reader takes for markup. */
const plain = (text: string): string =>
  text
    .replace(/[*`\\]|(?<![\p{L}\d])_|_(?![\p{L}\d])/gu, '')
    .replace(/[\s|]+/g, ' ')
    .trim()
    .replace(/[<[]/g, '\\$&')

/** Equal for a line as it was written and as it comes back from a saved HTML page. */
const essence = (line: string): string => line.replace(/^\s*[-*] |[\s*_`\\]/g, '').replace(/-{3,}/g, '---')

/** Names a figure by its text and the words around it, so that it discloses that figure in that place and no other. */
function entryFor(text: string, figure: Span): string {
  const window = { start: Math.max(0, figure.start - 400), end: Math.min(text.length, figure.end + 400) }
  const sentences = overlapping(findSentences(text, window), figure)
  const [start, end] = [sentences[0]?.start ?? figure.start, sentences.at(-1)?.end ?? figure.end]
  const before = text
    .slice(start, figure.start)
    .split('\n')
    .at(-1)!
    .replace(/^\s*(?:(?:[-*+>]|#+|\d+[.)]) +)+/, '')
  const after = text.slice(figure.end, end).split('\n')[0]!
  const words = (part: string): string[] => part.replaceAll('|', ' ').split(/(?<=\s)(?=\S)/)
  const excerpt = [...words(before).slice(-WORDS_BEFORE), textAt(text, figure), ...words(after).slice(0, WORDS_AFTER)]
  return `- **${plain(textAt(text, figure))}** in “${plain(excerpt.join(''))}”`
}

const axisRow = (axis: Axis): string =>
  `| ${[axis.name, AXIS_STATE_LABELS[axis.state], axisCount(axis), axis.query ?? 'not recorded'].map(plain).join(' | ')} |`

const endsInComment = (text: string): boolean => text.lastIndexOf('<!--') > text.lastIndexOf('-->')

export interface Disclosure {
  unsupported: (Span & { disputed: boolean })[]
  /** Null where there is no evidence. */
  axes: Axis[] | null
}

/** The text whole, then its unsupported figures and the state of each axis. */
export function withDisclosure(text: string, { unsupported, axes }: Disclosure, kept = text): string {
  const entries = unsupported.map((figure) => entryFor(text, figure) + (figure.disputed ? DISPUTED : ''))
  const openFence = kept
    .match(/^(?:`{3,}|~{3,})/gm)
    ?.reduce<string | null>((open, fence) => (open ? (fence.startsWith(open) ? null : open) : fence), null)
  return [
    kept.endsWith('\n') ? kept.slice(0, -1) : kept,
    openFence ?? (endsInComment(kept) && '-->'),
    LINES.rule,
    LINES.figures,
    axes ? (entries.length > 0 ? LINES.some : LINES.none) : LINES.noEvidence,
    entries.join('\n'),
    axes && LINES.axes,
    axes && [LINES.header, LINES.divider, ...axes.map(axisRow)].join('\n'),
    `${LINES.limit}\n`,
  ]
    .filter(Boolean)
    .join('\n\n')
}

export interface DeliveredCheck extends DossierCheck {
  disclosed: Finding[]
  /** The text without its disclosure. */
  kept: string
}

/**
 * Checks a text that may be a delivered copy. A line of its disclosure counts only if it is one that would be written
 * for this text and this evidence. Any other line there is checked as the rest is.
 */
export function checkDelivered(text: string, evidence: Evidence | null, options?: CheckOptions): DeliveredCheck {
  const at = [...text.matchAll(OPENING)].at(-1)?.index
  const body = text.slice(0, at)
  if (at === undefined || endsInComment(body))
    return { ...checkDossier(text, evidence, options), disclosed: [], kept: text }

  const ofBody = checkDossier(body, evidence, options)
  const fixed = new Set([...Object.values(LINES), ...ofBody.axes.map(axisRow), '-->'].map(essence))
  const unlisted = Map.groupBy(
    ofBody.figures.toSorted((a, b) => Number(b.source !== null) - Number(a.source !== null)),
    (figure) => essence(entryFor(body, figure)),
  )
  const listed = new Set<number>()
  const lines = text
    .slice(at)
    .split('\n')
    .map((line) => {
      const figure = unlisted.get(essence(line.replace(DISPUTED, '')))?.pop()
      if (figure) listed.add(figure.start)
      return figure || fixed.has(essence(line)) ? ' '.repeat(line.length) : line
    })

  const rest = lines.filter((line) => line.trim() !== '')
  const check = rest.length === 0 ? ofBody : checkDossier(body + lines.join('\n'), evidence, options)
  const isDisclosed = ({ rule, start }: Finding): boolean => rule === 'untraced_figure' && listed.has(start)
  return {
    ...check,
    findings: check.findings.filter((finding) => !isDisclosed(finding)),
    disclosed: check.findings.filter(isDisclosed),
    kept: [body, ...rest].join('\n'),
  }
}
