import { createElement } from 'react'
import { type Layout, type Mapping, unmapped } from '../../shared/tables'
import { showDialog } from '../components/show-dialog'
import { call } from '../state/engine'
import { fileName } from '../state/files'
import { MappingDialog } from './MappingDialog'

/**
 * The mapping with which to read a table, or null where the analyst cancelled. They are asked only where a required
 * column is not recognised, unless `always` is set.
 */
export async function askMapping(path: string, layout: Layout, { always = false } = {}): Promise<Mapping | null> {
  const preview = await call('library.previewTable', { path, columns: layout.columns })
  if (preview.log || (!always && unmapped(layout, preview.mapping).length === 0)) return {}

  return showDialog<Mapping>((props) =>
    createElement(MappingDialog, { file: fileName(path), layout, preview, ...props }),
  )
}
