import type { Fragment } from '../../shared/search'
import { hasText } from './guards/evidence'
import { wordsOf } from './search/terms'

/** How much of a logged fragment must come back. A bot cuts articles up in its own way, and its own id vouches for the rest. */
const SHARE_NEEDED = { sameArticle: 0.5, otherwise: 0.8 }

function wordPairs(text: string): string[] {
  const words = wordsOf(text)
  return words.length === 1 ? words : words.slice(1).map((word, at) => `${words[at]} ${word}`)
}

/** How many of the fragments that the bot logged for an answer another search found again. */
export function overlapOf(logged: Fragment[], found: Fragment[]): { hits: number; n: number } {
  const wanted = logged.filter(({ text }) => hasText(text))
  if (wanted.length === 0) return { hits: 0, n: 0 }
  const returned = new Set(found.flatMap(({ text }) => wordPairs(text)))
  const hits = wanted.filter(({ id, text }) => {
    const pairs = wordPairs(text)
    const isSameArticle = id !== null && found.some((fragment) => fragment.id === id)
    const share = pairs.filter((pair) => returned.has(pair)).length / pairs.length
    return share >= SHARE_NEEDED[isSameArticle ? 'sameArticle' : 'otherwise']
  })
  return { hits: hits.length, n: wanted.length }
}
