import type { ReactNode } from 'react'
import { BlockView } from '../../shared/BlockView'
import type { SetBlock } from '../../shared/markdown'
import '../dossiers/dossiers.css'

/** A document set as a dossier is, without the margin. */
export const FormattedText = ({ blocks }: { blocks: SetBlock[] }): ReactNode => (
  <div className="dossier no-margin">
    {blocks.map((block, at) => (
      <div key={at} className="text">
        <BlockView block={block} />
      </div>
    ))}
  </div>
)
