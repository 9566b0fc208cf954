import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { checkDossier } from '../../src/main/dossiers/check-dossier'
import { indexEvidence } from '../../src/main/dossiers/evidence/evidence'
import { Random } from '../../src/main/statistics/random'
import { findFigures } from '../../src/main/text/figures'
import { report } from '../bench/measure'
import { publicData } from '../support/paths'

const read = (name) => readFileSync(publicData(`dossiers/${name}`), 'utf8')

const DOSSIERS = readdirSync(publicData('dossiers/with-evidence'))
  .filter((file) => file.endsWith('.md'))
  .map((file) => {
    const name = file.replace('.md', '')
    const [text, json] = [read(`with-evidence/${file}`), read(`with-evidence/${name}.evidence.json`)]
    const evidence = indexEvidence(json)
    return { name, text, json, evidence, ...checkDossier(text, evidence) }
  })

const share = (part, whole) => `${part} of ${whole}, ${((100 * part) / whole).toFixed(1)}%`

/** Every number in a JSON value, with its path as a trace writes it. */
function* numbersIn(value, path = '$') {
  if (typeof value === 'number' || (typeof value === 'string' && /^\d+$/.test(value)))
    yield { path, value: Number(value) }
  else if (value && typeof value === 'object') {
    for (const [key, inner] of Object.entries(value))
      yield* numbersIn(inner, Array.isArray(value) ? `${path}[${key}]` : `${path}.${key}`)
  }
}

const writtenLike = (digits, value) => {
  const places = digits.split('.')[1]?.length ?? 0
  return Math.abs(value).toLocaleString('en', {
    minimumFractionDigits: places,
    maximumFractionDigits: places,
    useGrouping: digits.includes(','),
  })
}

/** Changes one traced number at a time, and counts the changes that are then flagged. */
function catchRate(replacementFor) {
  const tally = { caught: 0, total: 0 }
  for (const dossier of DOSSIERS) {
    const { name, text, evidence, figures } = dossier
    const random = new Random(name)
    const sources = new Map(figures.map(({ start, source }) => [start, source]))
    for (const figure of findFigures(text).filter(
      ({ start, kind, form }) => sources.get(start) && kind === 'number' && form === 'digits',
    )) {
      const { start, end } = figure.digits
      const digits = text.slice(start, end)
      const replacement = replacementFor({ ...dossier, figure, digits, source: sources.get(figure.start), random })
      if (replacement === undefined) continue
      const { findings, figures: after } = checkDossier(text.slice(0, start) + replacement + text.slice(end), evidence)
      const isCaught = findings.some((finding) => finding.start <= start && start < finding.end)
      if (!isCaught && process.env.SHOW_MISSES) {
        const { path, value } = after.find((trace) => trace.end > start).source ?? {}
        console.log(
          `${name}: ${text.slice(start - 40, start)}[${replacement}] traced to ${path}: ${value?.slice(0, 40)}`.replaceAll(
            '\n',
            ' ',
          ),
        )
      }
      tally.total++
      tally.caught += Number(isCaught)
    }
  }
  return tally
}

test('at least 95% of new values are caught', () => {
  const { caught, total } = catchRate(({ digits, figure, random }) => {
    const size = Number(digits.replaceAll(',', ''))
    const changed = size * (1 + (random.chance(0.5) ? 1 : -1) * (0.05 + 0.35 * random.next()))
    if (figure.bound !== 'exact') return writtenLike(digits, size * 2)
    return writtenLike(digits, changed) === digits
      ? writtenLike(digits, size + figure.step * (1 + random.below(3)))
      : writtenLike(digits, changed)
  })
  report('New values caught', share(caught, total))
  expect(caught / total).toBeGreaterThanOrEqual(0.95)
})

const columnOf = (path) => path.replace(/\[\d+\]/g, '[]')
const recordOf = (path) => /^[^\]]*\]/.exec(path)?.[0]

test.each([
  ['the same field', (path, from) => columnOf(path) === columnOf(from)],
  ['any field', () => true],
])('values moved from %s of another record are caught, four times in five', (label, isEligible) => {
  const { caught, total } = catchRate(({ json, digits, figure, source, random }) => {
    const others = [...numbersIn(JSON.parse(json))].filter(
      ({ path, value }) =>
        recordOf(path) !== recordOf(source.path) &&
        isEligible(path, source.path) &&
        value < 0 === figure.value < 0 &&
        Number.isInteger(value) === (figure.step === 1),
    )
    return random.pick(others.map(({ value }) => writtenLike(digits, value)).filter((written) => written !== digits))
  })
  report(`Values moved from ${label} caught`, share(caught, total))
  expect(caught / total).toBeGreaterThanOrEqual(0.8)
})

test('at most 3% of figures are flagged in the unchanged dossiers, supported or not', () => {
  const figures = DOSSIERS.flatMap((dossier) => dossier.figures)
  const flags = DOSSIERS.flatMap(({ name, text, findings }) =>
    findings
      .filter(({ rule }) => rule !== 'plumbing')
      .map(
        ({ start, end, message }) =>
          `${name}: ${text.slice(start - 60, end + 30).replaceAll('\n', ' ')}\n    ${message}`,
      ),
  )
  console.log(flags.join('\n'))
  report('Figures flagged', share(flags.length, figures.length))
  expect(flags.length / figures.length).toBeLessThanOrEqual(0.03)
})

test('the real leaks are found, and nothing else is taken for one', () => {
  const leaks = ['with-evidence', 'text-only'].flatMap((folder) =>
    readdirSync(publicData(`dossiers/${folder}`))
      .filter((file) => file.endsWith('.md'))
      .flatMap((file) =>
        checkDossier(read(`${folder}/${file}`), null).findings.map(({ text }) => `${file} ${text.slice(0, 14)}`),
      ),
  )
  expect(leaks.toSorted()).toEqual([
    'BRAF_template.md [[EVIDENCE_DAS',
    'EGFR_template.md [[EVIDENCE_DAS',
    'KRAS_llm.md /Users/someone',
    'KRAS_template.md [[EVIDENCE_DAS',
    'egfr.md [[EVIDENCE_DAS',
    'kras.md [[EVIDENCE_DAS',
    'tp53-synthetic-lethality-report.md /home/someone/',
  ])
})
