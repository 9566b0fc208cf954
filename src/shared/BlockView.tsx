import { Fragment, type ReactNode } from 'react'
import type { Piece, SetBlock } from './markdown'

const TAGS = { strong: 'strong', emphasis: 'em', code: 'code' } as const

export function styled({ text, styles }: Piece): ReactNode {
  const lines = text.split(/\r?\n/).flatMap((line, at) => (at === 0 ? line : [<br key={at} />, line]))
  return styles.map((style) => TAGS[style]).reduce<ReactNode>((inner, Tag) => <Tag>{inner}</Tag>, lines)
}

const plainly = (pieces: Piece[]): ReactNode =>
  pieces.map((piece) => <Fragment key={piece.start}>{styled(piece)}</Fragment>)

interface Props {
  block: SetBlock
  /** Draws the text of one heading, paragraph or cell. */
  inline?: (pieces: Piece[]) => ReactNode
}

/** One block of a dossier, on screen or in a delivered copy. Its text is only ever text: no link is live. */
export function BlockView({ block, inline = plainly }: Props): ReactNode {
  switch (block.kind) {
    case 'heading': {
      const Heading = `h${block.level}` as 'h1'
      return <Heading>{inline(block.content)}</Heading>
    }
    case 'paragraph':
      return <p>{inline(block.content)}</p>
    case 'quote':
      return <blockquote>{inline(block.content)}</blockquote>
    case 'code':
      return <pre>{inline(block.content)}</pre>
    case 'rule':
      return <hr />
    case 'list': {
      const numberOf = (marker = ''): number | undefined => (/^\d/.test(marker) ? parseInt(marker) : undefined)
      const items = block.items.map(({ marker, blocks }, at) => (
        <li key={at} value={numberOf(marker)}>
          {blocks.map((inner, index) =>
            index === 0 && inner.kind === 'paragraph' ? (
              <Fragment key={index}>{inline(inner.content)}</Fragment>
            ) : (
              <BlockView key={index} block={inner} inline={inline} />
            ),
          )}
        </li>
      ))
      return numberOf(block.items[0]?.marker) === undefined ? <ul>{items}</ul> : <ol>{items}</ol>
    }
    case 'table': {
      const [header = [], ...rows] = block.rows
      const row = (Cell: 'th' | 'td', cells: Piece[][], key: number): ReactNode => (
        <tr key={key}>
          {cells.map((cell, at) => (
            <Cell key={at}>{inline(cell)}</Cell>
          ))}
        </tr>
      )
      return (
        <table>
          <thead>{row('th', header, 0)}</thead>
          <tbody>{rows.map((cells, at) => row('td', cells, at))}</tbody>
        </table>
      )
    }
  }
}
