import { type ReactNode, useState } from 'react'
import { capitalise, words } from '../../shared/format'
import { type Layout, type Mapping, type TablePreview, unmapped } from '../../shared/tables'
import { Dialog } from '../components/Dialog'
import { Select } from '../components/Field'
import './library.css'

interface Props {
  file: string
  layout: Layout
  preview: TablePreview
  onSubmit: (mapping: Mapping) => void
  onClose: () => void
}

/** Optional fields past this many are folded away, unless they have a column. */
const SHOWN_FIELDS = 8

export function MappingDialog({ file, layout, preview, onSubmit, onClose }: Props): ReactNode {
  const fields = Object.keys(layout.columns)
  const [mapping, setMapping] = useState(preview.mapping)
  const missing = unmapped(layout, mapping)
  const isShown = (field: string, at: number): boolean => at < SHOWN_FIELDS || field in preview.mapping
  const folded = fields.filter((field, at) => !isShown(field, at))

  const table = (names: string[]): ReactNode => (
    <table className="table mapping">
      <thead>
        <tr>
          <th>Field</th>
          <th>Column</th>
          <th>First rows</th>
        </tr>
      </thead>
      <tbody>
        {names.map((field) => {
          const label = capitalise(words(field))
          const at = preview.columns.indexOf(mapping[field] ?? '')
          return (
            <tr key={field}>
              <th scope="row">
                {label}
                {missing.flat().includes(field) && <span className="toned tone-amber small"> needed</span>}
              </th>
              <td>
                <Select
                  aria-label={label}
                  value={mapping[field] ?? ''}
                  options={[['', 'None'], ...preview.columns.map((column) => [column, column] as const)]}
                  onChange={(column) => setMapping({ ...mapping, [field]: column })}
                />
              </td>
              <td className="muted truncate">
                {preview.rows
                  .map((cells) => cells[at])
                  .filter(Boolean)
                  .join(' · ')}
              </td>
            </tr>
          )
        })}
      </tbody>
    </table>
  )

  return (
    <Dialog
      wide
      title={`Match the columns of ${file}`}
      onClose={onClose}
      submit={{ label: 'Use these columns', disabled: missing.length > 0, run: () => onSubmit(mapping) }}
    >
      <p className="muted">Choose the column that holds each field. Other columns are left out.</p>
      {table(fields.filter(isShown))}
      {folded.length > 0 && (
        <details>
          <summary>More fields</summary>
          {table(folded)}
        </details>
      )}
    </Dialog>
  )
}
