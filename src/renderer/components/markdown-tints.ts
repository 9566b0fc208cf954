import type { Span } from '../../shared/quotes'

export interface Tint extends Span {
  className: string
}

const MARKUP =
  /^(?<heading>#{1,6} ).*|^(?<row>\|).*|^-{3,}$|(?<around>\*\*(?=[^*\n]+\*\*)|`(?=[^`\n]+`)|\b_(?=[^_\n]+_\b)).+?\k<around>/gm

const STYLES: Record<string, string> = { '**': 'strong', '`': 'mono', _: 'emphasis' }

/** How to set Markdown's source so that it reads easily with every character in place. In order, with no overlap. */
export function markdownTints(text: string): Tint[] {
  return [...text.matchAll(MARKUP)].flatMap(({ 0: whole, index: start, groups }) => {
    const { heading, row, around = '' } = groups!
    const end = start + whole.length
    if (row) return { start, end, className: 'mono' }
    const opened = start + (heading || around || whole).length
    const closed = end - around.length
    return [
      { start, end: opened, className: 'markup' },
      { start: opened, end: closed, className: STYLES[around] ?? 'strong' },
      { start: closed, end, className: 'markup' },
    ].filter((tint) => tint.start < tint.end)
  })
}
