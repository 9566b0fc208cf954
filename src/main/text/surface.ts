import { deflateRawSync } from 'node:zlib'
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

/** What can be measured of a text without reading it. */
export const MEASURES: Record<Feature, (text: string) => number> = {
  length: (text) => text.length,
  digits: countDigits,
  identifiers: (text) => text.match(IDENTIFIER)?.length ?? 0,
  structure: (text) => text.match(STRUCTURE)?.length ?? 0,
  compression: (text) => Buffer.byteLength(text) / deflateRawSync(text, { level: 1 }).length,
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
