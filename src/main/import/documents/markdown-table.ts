/** Rows of text as a Markdown table. The first row is its header. */
export function markdownTable(rows: string[][]): string {
  const width = rows.reduce((widest, cells) => Math.max(widest, cells.length), 0)
  const line = (cells: string[]): string =>
    `| ${Array.from({ length: width }, (_, at) => (cells[at] ?? '').replace(/\s+/g, ' ').trim().replaceAll('|', '\\|')).join(' | ')} |`
  const [header = [], ...body] = rows
  return [header, Array<string>(width).fill('---'), ...body].map(line).join('\n')
}
