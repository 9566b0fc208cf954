import { keyWords, stemsOf } from './words'

const groups = (lines: string[]): string[][] => lines.map((line) => line.split(', '))

/** What dossiers call the usual axes. An axis takes every group that a word of its name is in. */
const AXES = groups([
  'trial, clinical study, clinical development, clinical program, clinical candidate, clinic, clinicaltrials, ctgov, clinical landscape, clinical pipeline, clinical data, clinical evidence, clinical activity, clinical testing, clinically tested, tested clinically, clinically unexplored, clinically untested, interventional study, tested in humans, tested in patients, human study, first in human',
  'paper, publication, literature, article, pubmed, europepmc, published, prior work, preprint',
  'compound, molecule, ligand, inhibitor, drug, chemical matter, modulator, binder, chembl, bioactivity',
  'patent, intellectual property, patent filing, ip, unpatented, freedom to operate',
  'structure, pdb, crystal structure, structural data, structural information',
  'dependency, essential, essentiality, depmap, crispr screen',
  'association, opentargets, open targets',
  'variant, mutation, clinvar, gwas',
  'safety, well tolerated, tolerability, adverse event, side effect, toxicity, faers',
  'interaction, interactor, ppi',
  'pathway, reactome',
  'news, headline, press coverage',
  'lawsuit, litigation, court case',
  'filing, edgar',
  'alert, warning, advisory',
  'injury, injured',
])

/** Words that name the same field. */
const FIELDS = groups([
  'mean, average, avg',
  'trial, study',
  'paper, study',
  'median, p50',
  'precision, precise',
  'accuracy, accurate',
  'max, maximum, high, highest, peak',
  'min, minimum, low, lowest',
  'revenue, sales, turnover',
  'salary, earn, pay, wage',
  'profit, income, earnings',
  'price, cost, fee',
  'change, growth, delta, rose, fell, grew, up, down, increase, decrease, decline',
  'employee, employs, headcount, staff, workforce',
  'patient, participant, subject, enrolled, enrollment, enrolment',
  'precipitation, rain, rainfall',
  'win, won, victory',
  'loss, lost, defeat',
  'draw, drew, drawn',
  'attendance, crowd, spectator, fan',
  'year, published',
  'day, daily',
  'hour, hourly',
  'week, weekly',
  'month, monthly',
])

const stemmed = (phrase: string): string => stemsOf(keyWords(phrase)).join(' ')

const GENERIC = new Set(
  keyWords('data results records search scan check api fetch query lookup info list count events mentions status').map(
    stemmed,
  ),
)

/** For each stem, those that are easily put in its place and never mean the same. */
export const CONTRASTS = new Map(
  groups([
    'ic50, ec50, gi50, cc50, ld50, ic90, ki, kd',
    'mean, median, p90, p95, p99',
    'min, maximum',
    'max, minimum',
    'precision, recall, accuracy, f1',
    'sensitivity, specificity',
    'systolic, diastolic',
    'gross, net',
    'imports, exports',
  ]).flatMap((group) => {
    const stems = group.map(stemmed)
    return stems.map((own) => [own, stems.filter((other) => other !== own)] as const)
  }),
)

/** The built-in synonyms, and a workspace's own. Phrases go in and come out as stems joined by spaces. */
export class Synonyms {
  readonly #axes: string[][]
  readonly #fields = new Map<string, string[]>()

  constructor(own: Record<string, string[]> = {}) {
    const added = Object.entries(own).map(([name, others]) => [name, ...others])
    this.#axes = [...AXES, ...added].map((group) => group.map(stemmed).filter(Boolean))
    for (const group of [...this.#axes, ...FIELDS.map((words) => words.map(stemmed))]) {
      for (const word of group) this.#fields.set(word, [...(this.#fields.get(word) ?? []), ...group])
    }
  }

  /** The axis's own name comes first. One with no synonyms also goes by its last telling word. */
  ofAxis(name: string): string[] {
    const own = stemmed(name)
    const matching = this.#axes.filter((group) => group.some((phrase) => ` ${own} `.includes(` ${phrase} `)))
    const head = own.split(' ').findLast((word) => !GENERIC.has(word)) ?? ''
    return [...new Set([own, ...(matching.length > 0 ? matching.flat() : [head])])].filter(Boolean)
  }

  ofWord(word: string): string[] {
    return this.#fields.get(word) ?? []
  }
}
