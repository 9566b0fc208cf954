import type { Span } from '../../shared/quotes'
import { allMatches } from './spans'

export interface Identifier extends Span {
  /** `pmid`, `nct`, `doi`, `chembl`…, or `code` for anything else that looks like a serial number, such as VX-101. */
  scheme: string
  /** The identifier alone: for "PMID: 123456", the digits. */
  text: string
  /** Equal for two spellings of one identifier. */
  key: string
}

/** The first that matches wins. No pattern may have a capturing group. */
const SCHEMES: Record<string, string> = {
  doi: String.raw`10\.\d{4,9}\/(?:[^\s"'<>|()\[\]*\x60]|\([^\s()]{1,20}\)){1,120}(?<![.,;:])`,
  pmid: String.raw`\d(?<=(?:PMIDs?|pmids?|PubMed(?: IDs?)?|pubmed(?:\.ncbi\.nlm\.nih\.gov)?)[\s*_:=#\/\[(]{0,6}(?:\d{5,9}[\s,;]{1,3}(?:and )?){0,40}\d)\d{4,8}`,
  pmc: String.raw`PMC\d{5,9}`,
  nct: String.raw`(?:NCT|nct) ?\d{7,9}`,
  chembl: String.raw`(?:CHEMBL|ChEMBL|chembl)[:_]?\d{1,9}`,
  ensembl: String.raw`ENS[A-Z]{1,4}\d{11}`,
  drugbank: String.raw`DB\d{5}`,
  dbsnp: String.raw`rs\d{3,12}`,
  reactome: String.raw`R-[A-Z]{3}-\d{3,9}`,
  isrctn: String.raw`ISRCTN\d{8}`,
  arxiv: String.raw`\d(?<=(?:arXiv:\s?|arxiv\.org\/abs\/)\d)\d{3}\.\d{4,5}`,
  cve: String.raw`CVE-\d{4}-\d{4,7}`,
  patent: String.raw`(?:US|EP|WO) ?(?:\d{4}\/\d{6,7}|\d{1,2},\d{3},\d{3}(?= ?[AB]\d)|\d{7,11})(?: ?[AB]\d)?`,
  ontology: String.raw`(?:MONDO|EFO|HP|GO|DOID|OMIM|CHEBI|UBERON|HGNC|NCBIGene|Orphanet)[:_]\d{1,9}`,
  uniprot: String.raw`[OPQ]\d[A-Z\d]{3}\d`,
  code: String.raw`(?:[A-Z]{1,8}[-_]){0,2}[A-Z]{1,10}[-_]?\d{3,14}(?:-\d{1,8}){0,3}|(?=[a-f]{0,9}\d)(?=\d{0,9}[a-f])[a-f\d]{10,64}`,
}

const NAMES = Object.keys(SCHEMES)
const IDENTIFIER = new RegExp(
  `(?<![A-Za-z\\d])(?:${Object.values(SCHEMES)
    .map((pattern) => `(${pattern})`)
    .join('|')})(?![A-Za-z\\d])|(?<=PMID)(\\d{5,9})\\b`,
  'g',
)

export const identifierKey = (text: string): string => text.toLowerCase().replace(/[-\s:_,]/g, '')

export function findIdentifiers(text: string): Identifier[] {
  if (!/\d/.test(text)) return []
  return allMatches(text, IDENTIFIER).map((match) => ({
    start: match.index,
    end: match.index + match[0].length,
    scheme: NAMES.find((_, at) => match[at + 1] !== undefined) ?? 'pmid',
    text: match[0],
    key: identifierKey(match[0]),
  }))
}
