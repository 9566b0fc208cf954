import { keyWords, stemsOf } from './words'

const groups = (lines: string[]): string[][] => lines.map((line) => line.split(', '))

/** What dossiers call the usual axes. An axis takes every group that a word of its name is in. */
const AXES = groups([
  'trial, clinical study, clinical development, clinical program, clinical candidate, clinic, clinicaltrials, ctgov',
  'paper, publication, literature, article, pubmed, europepmc, published study, preprint',
  'compound, molecule, ligand, inhibitor, drug, chemical matter, modulator, binder, chembl, bioactivity',
  'patent, intellectual property, patent filing',
  'structure, pdb, crystal structure',
  'dependency, essentiality, depmap, crispr screen',
  'association, opentargets, open targets',
  'variant, mutation, clinvar, gwas',
  'safety, adverse event, side effect, toxicity, faers',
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

  /** The axis's own name comes first. */
  ofAxis(name: string): string[] {
    const own = stemmed(name)
    const matching = this.#axes.filter((group) => group.some((phrase) => ` ${own} `.includes(` ${phrase} `)))
    return [...new Set([own, ...matching.flat()])].filter(Boolean)
  }

  ofWord(word: string): string[] {
    return this.#fields.get(word) ?? []
  }
}
