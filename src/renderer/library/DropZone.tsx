import { Import } from 'lucide-react'
import { type DragEvent, type ReactNode, useState } from 'react'
import { bridge } from '../state/engine'
import './library.css'

interface Props {
  /** What dropping does, shown while files are held over it. */
  hint: string
  onDrop: (paths: string[]) => void
  className?: string
  children: ReactNode
}

/** Takes dropped files and folders. Whatever it does must also have a button. */
export function DropZone({ hint, onDrop, className = '', children }: Props): ReactNode {
  const [isOver, setOver] = useState(false)

  function hold(event: DragEvent): void {
    if (!event.dataTransfer.types.includes('Files')) return
    event.preventDefault()
    event.stopPropagation()
    setOver(event.type === 'dragover')
    if (event.type === 'drop') onDrop(Array.from(event.dataTransfer.files, (file) => bridge.pathOf(file)))
  }

  return (
    <div className={`drop-zone ${className}`} onDragOver={hold} onDrop={hold} onDragLeave={() => setOver(false)}>
      {children}
      {isOver && (
        <div className="drop-hint row">
          <Import aria-hidden />
          {hint}
        </div>
      )}
    </div>
  )
}
