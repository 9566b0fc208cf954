import type { ControlRow, DraftSummary } from '../../shared/controls'
import { capitalise, words } from '../../shared/format'

export const kindLabel = (kind: string): string => capitalise(words(kind))

export const controlLabel = ({ kind, bait }: ControlRow): string => kindLabel(kind) + (bait ? ` + ${words(bait)}` : '')

export const versionLabel = ({ version, frozen }: DraftSummary): string =>
  `Version ${version}, ${frozen ? 'frozen' : 'draft'}`

export const baselineLabel = (name: string): string => capitalise(name.replace('-', ' '))
