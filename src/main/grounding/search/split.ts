/** About 400 words: enough for a policy and its exceptions, and five of them still make a short prompt. */
export const LONGEST_FRAGMENT = 2000

/** Where to cut, the best first: before a heading, between paragraphs, lines, sentences or words. */
const SEAMS = [/\n(?=#{1,6} )/g, /\n\s*\n/g, /\n/g, /[.!?]\s|[。！？]/g, /\s/g]

function cutIn(window: string, ideal: number): number {
  for (const seam of SEAMS) {
    const cuts = Array.from(window.matchAll(seam), (match) => match.index + match[0].length).filter(
      (cut) => cut > ideal / 2,
    )
    if (cuts.length > 0)
      return cuts.reduce((best, cut) => (Math.abs(cut - ideal) < Math.abs(best - ideal) ? cut : best))
  }
  return window.slice(0, ideal).isWellFormed() ? ideal : ideal - 1
}

/** Cuts an article into fragments of similar length. Nothing but white space is lost. */
export function splitArticle(article: string): string[] {
  const text = article.trim()
  const pieces: string[] = []
  let start = 0
  while (text.length - start > LONGEST_FRAGMENT) {
    const left = text.length - start
    const ideal = Math.floor(left / Math.ceil(left / LONGEST_FRAGMENT))
    const end = start + cutIn(text.slice(start, start + LONGEST_FRAGMENT), ideal)
    pieces.push(text.slice(start, end).trim())
    start = end
  }
  return [...pieces.filter(Boolean), text.slice(start).trim()]
}
