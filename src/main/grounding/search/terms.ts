import { UNSPACED } from '../../text/boundaries'

/** English words that say nothing about a question's subject, with the courtesies of a chat. */
const EMPTY_WORDS = new Set(
  `a about after again all also am an and any are as at be because been before being but by can cannot could d did didn
  do does doesn doing don for from get got had has have having he her here him his how i if in into is isn it its just
  ll m many may me might mine much must my need no nor not of on or our ours re s shall she should so some such t tell
  than that the their them then there these they this those to too us ve very want wanted was we were what when where
  whether which while who whom whose why will with won would you your yours know like wondering
  hi hello hey dear please thanks thank ok okay yes yeah sure great bye goodbye sorry cheers`.split(/\s+/),
)

const WORD = new RegExp(String.raw`[${UNSPACED}]|[[\p{L}\p{N}\p{M}]--[${UNSPACED}]]+`, 'gv')
const UNSPACED_CHARACTER = new RegExp(`[${UNSPACED}]`, 'gv')

/** In scripts written without spaces, each character counts as a word. */
export const wordsOf = (text: string): string[] => text.normalize('NFC').toLowerCase().match(WORD) ?? []

/** A text as the index takes it, so that it breaks into the same words. */
export const spaced = (text: string): string => text.replace(UNSPACED_CHARACTER, ' $& ')

export const termsOf = (text: string): string[] => [...new Set(wordsOf(text))].filter((word) => !EMPTY_WORDS.has(word))
