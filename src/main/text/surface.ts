import { BASELINES, type BaselineName, type Feature } from '../../shared/difficulty'

/** Words that mix capitals and digits, such as NCT04303780 or VX-101, and numbered references. */
const IDENTIFIER = /\b[A-Z]{1,12}[-_:]?\d[\w-]*|\bPMID:? \d+|\b10\.\d{4,9}\/\S+/g
const STRUCTURE = /^[ \t]*(?:#{1,6} |[-*+] |\d{1,3}[.)] |\||> )|\*\*/gm

function countDigits(text: string): number {
  let digits = 0
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at)
    if (code >= 48 && code <= 57) digits++
  }
  return digits
}

const SHORTEST_MATCH = 4
const MATCH_COST = 3

/**
 * The length of a text under greedy LZ77. zlib's output differs between builds, and a record made by the app must
 * recompute alike in the CLI.
 */
function compressedLength(text: string): number {
  const bits = text.length > 8000 ? 14 : 12
  const lastSeen = new Int32Array(1 << bits)
  let length = 0
  let at = 0
  while (at + SHORTEST_MATCH <= text.length) {
    const gram =
      text.charCodeAt(at) ^
      (text.charCodeAt(at + 1) << 8) ^
      (text.charCodeAt(at + 2) << 16) ^
      (text.charCodeAt(at + 3) << 24)
    const slot = Math.imul(gram, 0x9e3779b1) >>> (32 - bits)
    const earlier = lastSeen[slot]! - 1
    lastSeen[slot] = at + 1
    let match = 0
    if (earlier >= 0)
      while (at + match < text.length && text.charCodeAt(earlier + match) === text.charCodeAt(at + match)) match++
    length += match < SHORTEST_MATCH ? 1 : MATCH_COST
    at += match < SHORTEST_MATCH ? 1 : match
  }
  return length + text.length - at
}

/** What can be measured of a text without reading it. */
export const MEASURES: Record<Feature, (text: string) => number> = {
  length: (text) => text.length,
  digits: countDigits,
  identifiers: (text) => text.match(IDENTIFIER)?.length ?? 0,
  structure: (text) => text.match(STRUCTURE)?.length ?? 0,
  compression: (text) => text.length / Math.max(1, compressedLength(text)),
}

export type Surface = Record<Feature, number>

export const measureSurface = (text: string): Surface => ({
  length: MEASURES.length(text),
  digits: MEASURES.digits(text),
  identifiers: MEASURES.identifiers(text),
  structure: MEASURES.structure(text),
  compression: MEASURES.compression(text),
})

/** 1 where a baseline prefers the first value of its feature, -1 the second, and 0 for a tie. */
export const baselinePreference = (name: BaselineName, first: number, second: number): number =>
  Math.sign(first - second) * BASELINES[name].prefers || 0
