export interface DocumentSummary {
  id: string
  name: string
  format: string
  length: number
  evidenceName: string | null
  createdAt: string
}

export interface PairSetSummary {
  id: string
  name: string
  pairs: number
  controls: number
  createdAt: string
}

export const libraryCalls = {}
