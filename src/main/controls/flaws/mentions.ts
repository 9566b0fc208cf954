import type { Reading, StatedFigure } from '../reading/reading'
import { isDistinctive, restatements } from '../reading/same-fact'
import { isPartOfMore } from './values'

const MOST_FOLLOWED = 8

/** A figure and those that must change with it. A table may repeat a sentence that repeats another table. */
export function everyMention(reading: Reading, figure: StatedFigure): StatedFigure[] {
  const direct = restatements(reading, figure)
  const followed = isDistinctive(figure) ? direct.filter(isDistinctive).slice(0, MOST_FOLLOWED) : []
  const others = [...direct, ...followed.flatMap((other) => restatements(reading, other).filter(isDistinctive))].filter(
    (other) => (other.bound === 'exact' || other.bound === 'about') && !isPartOfMore(other, reading.text),
  )
  return [...new Set([figure, ...others])]
}
