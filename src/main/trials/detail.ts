import { UserError } from '../../shared/errors'
import type { CallDetail, PairDetail, ScoreDetail, SourceName, TrialSpec } from '../../shared/trials'
import type { PairRow } from '../../shared/trial-results'
import type { Material } from '../runs/kind'
import { closestPassage, locateQuote } from '../text/quotes'
import { wordDiff } from '../text/word-diff'
import { type CheckedQuote, callReader, type ReadScore } from './read-calls'
import { pairShower, type ShownPair } from './shown'

export function findQuote(
  { source: quote, class: quoteClass, named }: CheckedQuote,
  sources: ShownPair['sources'],
): ScoreDetail['found'] {
  if (quoteClass === 'absent' || quoteClass === 'too_short') return null
  const locate = quoteClass === 'altered' ? closestPassage : locateQuote
  for (const name of new Set<SourceName>([...named, 'left', 'right', 'evidence'])) {
    const span = sources[name] && locate(sources[name], quote)
    if (span) return { ...span, source: name }
  }
  return null
}

/** A closest passage ends at its last word, so a quote's full stop is no difference. */
const unstopped = (text: string): string => text.replace(/[\s.,;:]{1,3}$/, '')

async function scoreDetail(
  { criterion, winner, quote, kept, decides }: ReadScore,
  sources: ShownPair['sources'],
): Promise<ScoreDetail> {
  const found = quote && findQuote(quote, sources)
  const passage = found && quote.class === 'altered' && sources[found.source]!.text.slice(found.start, found.end)
  const diff = passage ? await wordDiff(unstopped(passage), unstopped(quote.source.text)) : null
  return {
    criterion,
    winner,
    quote: quote?.source.text ?? null,
    class: quote?.class ?? null,
    kept,
    decides,
    found,
    diff,
  }
}

/** One pair with every call behind its row, and where each quote stands. */
export async function pairDetail(material: Material<TrialSpec>, row: PairRow | undefined): Promise<PairDetail> {
  if (!row) throw new UserError('This trial has not counted that pair.')
  const shown = pairShower(material)(row.position)
  const { left, right, task = null, evidence = null, left_author = null, right_author = null } = shown.pair
  const calls = await Promise.all(
    callReader(material)(row.position, shown).map(
      async ({ first, run, unusable, reply, scores }): Promise<CallDetail> => ({
        first,
        run,
        unusable,
        reply: reply.text,
        scores: await Promise.all(scores.map((score) => scoreDetail(score, shown.sources))),
      }),
    ),
  )
  return { row, task, texts: { left, right, evidence }, authors: { left: left_author, right: right_author }, calls }
}
