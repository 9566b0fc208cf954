import { FilePlus, FolderPlus, type LucideIcon } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { count, number } from '../../shared/format'
import type { DocumentSummary, PairSetSummary } from '../../shared/library'
import { ErrorText } from '../components/Badge'
import { Button, Link } from '../components/Button'
import { Choice, SearchBox } from '../components/Field'
import { useAction } from '../state/action'
import { useQuery } from '../state/query'
import { DropZone } from './DropZone'
import { chooseDocuments, chooseFolder, choosePairFiles, importDocuments, importPairs } from './importing'

interface PickerProps {
  /** The ids that are ticked. What is imported on the spot is ticked too. */
  value: string[]
  onChange: (ids: string[]) => void
  label?: string
  /** Only one can be chosen. */
  single?: boolean
}

interface Props extends PickerProps {
  query: 'library.documents' | 'library.pairSets'
  label: string
  sources: { label: string; icon: LucideIcon; choose: () => Promise<string[]> }[]
  importFiles: (paths: string[]) => Promise<string[]>
}

const MOST_LISTED = 1000
const SEARCH_FROM = 6

function noteOn(item: DocumentSummary | PairSetSummary): string {
  if (!('pairs' in item)) return item.evidenceName ? 'with evidence' : 'no evidence'
  if (item.controls === item.pairs) return count(item.controls, 'control')
  return count(item.pairs, 'pair') + (item.controls > 0 ? `, ${number(item.controls)} of them controls` : '')
}

function Picker({ query, label, sources, importFiles, single, value, onChange }: Props): ReactNode {
  const [search, setSearch] = useState('')
  const { data, error } = useQuery(query, { search, limit: MOST_LISTED }, { keep: true })
  const { total = 0, rows = [] } = data ?? {}
  const ticked = new Set(value)
  const allTicked = rows.every(({ id }) => ticked.has(id))
  const tick = (ids: string[]): void => onChange([...new Set([...value, ...ids])].slice(single ? -1 : 0))
  const add = useAction(async (paths: string[] | Promise<string[]>) => tick(await importFiles(await paths)))

  return (
    <fieldset>
      <legend>{label}</legend>
      <DropZone className="picker" hint="Drop to import" onDrop={add.run}>
        <div className="row">
          {(total >= SEARCH_FROM || search) && <SearchBox of="the library" value={search} onChange={setSearch} />}
          <span className="row grow muted small">
            {value.length > 0 && `${number(value.length)} chosen`}
            {rows.length > 1 && !single && (
              <Link onClick={() => (allTicked ? onChange([]) : tick(rows.map(({ id }) => id)))}>
                {allTicked ? 'Clear' : 'Choose all'}
              </Link>
            )}
          </span>
          {sources.map((source) => (
            <Button key={source.label} icon={source.icon} busy={add.busy} onClick={() => add.run(source.choose())}>
              {source.label}
            </Button>
          ))}
        </div>
        <div className="items">
          {rows.map((item) => (
            <Choice
              key={item.id}
              type={single ? 'radio' : 'checkbox'}
              name={query}
              checked={ticked.has(item.id)}
              onChange={(checked) => (checked ? tick([item.id]) : onChange(value.filter((id) => id !== item.id)))}
            >
              <span className="grow truncate">{item.name}</span> <span className="muted small">{noteOn(item)}</span>
            </Choice>
          ))}
          {total > rows.length && <p className="muted">Search to reach the other {number(total - rows.length)}.</p>}
          {data && total === 0 && (
            <p className="muted">
              {search ? 'Nothing matches.' : 'None in the library yet. Import some, or drop them here.'}
            </p>
          )}
        </div>
        <ErrorText error={add.error ?? error} />
      </DropZone>
    </fieldset>
  )
}

export const DocumentPicker = (props: PickerProps): ReactNode => (
  <Picker
    label="Documents"
    query="library.documents"
    importFiles={importDocuments}
    sources={[
      { label: 'Import files…', icon: FilePlus, choose: chooseDocuments },
      { label: 'Import folder…', icon: FolderPlus, choose: chooseFolder },
    ]}
    {...props}
  />
)

export const PairSetPicker = (props: PickerProps): ReactNode => (
  <Picker
    label="Pairs"
    query="library.pairSets"
    importFiles={importPairs}
    sources={[{ label: 'Import pairs…', icon: FilePlus, choose: choosePairFiles }]}
    {...props}
  />
)
