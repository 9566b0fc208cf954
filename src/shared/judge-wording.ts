import { count, money, number } from './format'
import type { BatchImport, Consent, Price } from './judges'
import type { Progress, Tokens } from './runs'

export const costAt = ({ input, output }: Tokens, price: Price): number =>
  (input * price.input + output * price.output) / 1e6

/** Each is followed by the consent's target. */
export const DEEDS: Record<Consent['to'], string> = {
  documents: 'send documents to',
  key: 'send the key in your environment to',
  command: 'run the program',
}

/** An estimate is not to be read to the last digit. */
export const roughly = (value: number): string => number(Number(value.toPrecision(2)))

function duration(seconds: number): string {
  if (seconds < 90) return `${seconds} s`
  const minutes = Math.round(seconds / 60)
  return minutes < 90 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`
}

export const progressFacts = ({ done, total, failed, tokens, cost, secondsLeft, note }: Progress): string[] =>
  [
    `${number(done)} of ${count(total, 'call')}`,
    failed && `${number(failed)} failed`,
    tokens && count(tokens.input + tokens.output, 'token'),
    cost !== undefined && `cost ${money(cost)}`,
    note ?? (secondsLeft && `about ${duration(secondsLeft)} left`),
  ].filter((fact) => typeof fact === 'string')

const IDS_SHOWN = 3

function withIds(ids: string[], what: string): string | false {
  const shown = [...ids.slice(0, IDS_SHOWN), ...(ids.length > IDS_SHOWN ? ['…'] : [])]
  return ids.length > 0 && `${count(ids.length, 'id')} ${what}: ${shown.join(', ')}`
}

export const importFacts = ({ stored, known, failed, unknown, repeated, missing }: BatchImport): string[] =>
  [
    `${count(stored, 'reply', 'replies')} stored`,
    known > 0 && `${number(known)} stored before`,
    failed > 0 && `${count(failed, 'request')} failed`,
    withIds(unknown, 'not of this run'),
    withIds(repeated, 'repeated, where the first answer holds'),
    withIds(missing, 'still without an answer'),
  ].filter((fact) => fact !== false)
