import { SCALES } from './units'

export const SMALL_NUMBERS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  )
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ')
const PARTS: Record<string, number> = { half: 2, third: 3, quarter: 4, fifth: 5, tenth: 10 }

const WORD = `(?:${[...TENS, ...SMALL_NUMBERS].join('|')})\\b`
const SHARE = String.raw`(?:${SMALL_NUMBERS.slice(1, 10).join('|')}) in (?:${SMALL_NUMBERS.slice(2, 11).join('|')})|(?:one|two|three|four)[- ](?:half|thirds?|fifths?|tenths?)|(?:a (?:third|quarter|fifth)|(?:one|three)[- ]quarters?|half)(?= of )`
const CONTINUES = String.raw` (?:hundred|thousand|dozen)\b|(?<=ty)[- ](?:${SMALL_NUMBERS.slice(1, 10).join('|')})\b|(?<=hundred|thousand) (?:and )?${WORD}`

/** A share such as "two-thirds", or a whole number below a million. Larger scales are read as they are after digits. */
export const NUMBER_WORDS = new RegExp(
  String.raw`(?<![\w-])(?:(?<share>${SHARE})\b|(?:${WORD}|a(?= (?:hundred|thousand|dozen)\b))(?:${CONTINUES})*)`,
  'gi',
)

export function wholeFromWords(phrase: string): number {
  let total = 0
  for (const word of phrase.toLowerCase().split(/[- ]/)) {
    if (word === 'hundred') total += (total % 1000) * 99
    else if (word === 'dozen') total *= 12
    else if (word === 'a') total += 1
    else if (SCALES.has(word)) total *= SCALES.get(word)!
    else if (TENS.includes(word)) total += (TENS.indexOf(word) + 2) * 10
    else total += Math.max(0, SMALL_NUMBERS.indexOf(word))
  }
  return total
}

export function shareFromWords(phrase: string): number {
  const [some = '', of] = phrase.toLowerCase().split(' in ')
  if (of) return wholeFromWords(some) / wholeFromWords(of)
  const [part = '', count = 'one'] = phrase.toLowerCase().split(/[- ]/).toReversed()
  return wholeFromWords(count) / PARTS[part.replace(/s$/, '')]!
}
