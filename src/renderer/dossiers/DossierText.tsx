import { Fragment, memo, type ReactNode, useEffect, useMemo, useRef } from 'react'
import { BlockView, styled } from '../../shared/BlockView'
import { RULE_LABELS, type Trace } from '../../shared/check-results'
import type { DossierPart } from '../../shared/dossiers'
import type { Piece, SetBlock } from '../../shared/markdown'
import type { Span } from '../../shared/quotes'
import { Scroll } from '../components/Page'
import { isSelected, type Note, NOTE_TONES, type Selection } from './notes'

const holds = ({ start, end }: Span, at: number): boolean => start <= at && at < end

interface LineProps {
  block: SetBlock
  figures: Trace[]
  notes: Note[]
  /** Null unless the selection is in this block, so that the others are not drawn again. */
  selection: Selection | null
  onSelect: (selection: Selection) => void
}

/** One block, and its findings in the margin beside it. */
const Line = memo(function Line({ block, figures, notes, selection, onSelect }: LineProps): ReactNode {
  function draw(piece: Piece): ReactNode {
    const figure = figures.find((candidate) => holds(candidate, piece.start))
    const note = notes.findLast((candidate) => holds(candidate, piece.start))
    if (!figure && !note) return styled(piece)
    const current = selection && holds(selection, piece.start) ? 'current' : ''
    const text = note ? (
      <mark className={`tone-${NOTE_TONES[note.status]} ${note.status} ${current}`}>{styled(piece)}</mark>
    ) : (
      styled(piece)
    )
    if (!figure) return text
    return (
      <button
        type="button"
        tabIndex={-1}
        className={`figure ${note ? '' : current}`}
        onClick={() => onSelect(note?.start === figure.start ? note : figure)}
      >
        {text}
      </button>
    )
  }
  const content = (
    <BlockView
      block={block}
      inline={(pieces) => pieces.map((piece) => <Fragment key={piece.start}>{draw(piece)}</Fragment>)}
    />
  )
  return (
    <>
      {block.kind === 'table' ? (
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a wide table is scrolled from the keyboard
        <div className="text wide" tabIndex={0}>
          {content}
        </div>
      ) : (
        <div className="text">{content}</div>
      )}
      <div className="margin">
        {notes.map((note) => (
          <button
            key={`${note.rule} ${note.start}`}
            type="button"
            className={`note tone-${NOTE_TONES[note.status]}`}
            aria-current={isSelected(note, selection)}
            onClick={() => onSelect(note)}
          >
            <span className="toned">
              {note.status === 'stands'
                ? RULE_LABELS[note.rule]
                : note.status === 'disclosed'
                  ? 'Disclosed'
                  : 'Marked mistaken'}
            </span>
            <span className="truncate">{note.text}</span>
          </button>
        ))}
      </div>
    </>
  )
})

interface Props extends Pick<LineProps, 'notes' | 'selection' | 'onSelect'> {
  part: DossierPart
}

export function DossierText({ part, notes, selection, onSelect }: Props): ReactNode {
  const ref = useRef<HTMLDivElement>(null)
  const lines = useMemo(
    () =>
      part.blocks.map((block, at) => {
        // A block's share of the text runs up to the next, so that no finding falls between two.
        const share = {
          start: at === 0 ? part.starts[part.part]! : block.start,
          end: part.blocks[at + 1]?.start ?? part.starts[part.part + 1] ?? Infinity,
        }
        const inShare = ({ start }: Span): boolean => holds(share, start)
        return { share, block, figures: part.figures.filter(inShare), notes: notes.filter(inShare) }
      }),
    [part, notes],
  )
  useEffect(() => {
    const shown = ref.current?.querySelector('.current') ?? ref.current?.querySelector('[aria-current=true]')
    shown?.scrollIntoView({ block: 'nearest', inline: 'nearest' })
  }, [part, selection])

  return (
    <Scroll key={part.part} label="Dossier" className="padded">
      <div ref={ref} className="dossier">
        {lines.map(({ share, ...line }, at) => (
          <Line
            key={at}
            {...line}
            selection={selection && holds(share, selection.start) ? selection : null}
            onSelect={onSelect}
          />
        ))}
      </div>
    </Scroll>
  )
}
