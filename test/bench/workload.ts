import { closeSync, openSync, writeSync } from 'node:fs'
import { Random } from '../../src/main/statistics/random'
import { DEFAULT_RUBRIC } from '../../src/shared/rubric'

const CRITERIA = DEFAULT_RUBRIC.criteria.map(({ id }) => id)
const WORDS =
  `the of and in to a is was with for that by on as from at were are this not inhibitor kinase tumour cohort response
  selective potent binding assay mutant resistance pathway expression survival patients trial dose toxicity compound target cell
  lines screen growth signal receptor antibody clinical approved phase median increased reduced observed reported significant
  benefit evidence activity structure pocket covalent oral exposure biomarker lineage dependency combination therapy`.split(
    /\s+/,
  )

function sentence(random) {
  const word = () => {
    const draw = random.next()
    if (draw < 0.06) return (random.next() * 100).toFixed(1)
    if (draw < 0.08) return `VX-${random.below(900)}`
    if (draw < 0.09) return `**${random.pick(WORDS)}**`
    return draw < 0.095 ? `${random.below(90)} µM –` : random.pick(WORDS)
  }
  return `The ${Array.from({ length: 9 + random.below(10) }, word).join(' ')}.`
}

/** An invented dossier of about this many characters. */
function dossier(random, length) {
  let text = '# Dossier\n\n'
  while (text.length < length) text += sentence(random) + (random.chance(0.2) ? '\n\n' : ' ')
  return text.trim()
}

/** Five scores on a text. Invented quotes use its own vocabulary, which is the slowest kind to rule out. */
export const scoresOn = (text, random, invented = 0) =>
  CRITERIA.map((criterion) => {
    const start = text.indexOf('The ', random.below(text.length - 400))
    const quote = random.chance(invented)
      ? sentence(random)
      : text.slice(start, text.indexOf('. ', start + 20) + 1 || undefined).slice(0, 400)
    return { criterion, quote, quote_from: 'A', winner: random.pick(['A', 'B']) }
  })

/** Writes pairs of 6 KB documents and, where a second path is given, three recorded runs of each orientation. */
export function writeWorkload(count, pairsPath, judgmentsPath) {
  const random = new Random(count)
  const files = [pairsPath, judgmentsPath].filter(Boolean).map((path) => openSync(path, 'w'))
  const append = (file, row) => writeSync(file, `${JSON.stringify(row)}\n`)
  for (let at = 0; at < count; at++) {
    const pair = { id: `pair-${at}`, left: dossier(random, 6000), right: dossier(random, 6000) }
    append(files[0], pair)
    for (const first of judgmentsPath ? ['left', 'right'] : []) {
      for (const run of [1, 2, 3])
        append(files[1], { pair_id: pair.id, first, run, scores: scoresOn(pair[first], random, 0.4) })
    }
  }
  for (const file of files) closeSync(file)
}
