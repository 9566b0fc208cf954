import { strToU8, zipSync } from 'fflate'

const escaped = (text) => text.replace(/[&<>\r]/g, (character) => `&#${character.charCodeAt(0)};`)

const OFFICE = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships'
const SHEETS = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main'

const relationships = (type, targets) =>
  `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${targets
    .map((target, at) => `<Relationship Id="rId${at + 1}" Type="${OFFICE}/${type}" Target="${target}"/>`)
    .join('')}</Relationships>`

export const zip = (parts) =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, strToU8(text)])))

function cellXml(cell, reference) {
  if (cell === undefined || cell === '') return ''
  if (typeof cell === 'number') return `<c r="${reference}"><v>${cell}</v></c>`
  return `<c r="${reference}" t="inlineStr"><is><t xml:space="preserve">${escaped(cell)}</t></is></c>`
}

const rowXml = (cells, row) =>
  `<row r="${row + 1}">${cells.map((cell, at) => cellXml(cell, String.fromCharCode(65 + at) + (row + 1))).join('')}</row>`

/** A workbook from `{ sheet name: rows }`. In place of its rows, a sheet may give their XML. */
export function xlsx(sheets) {
  const names = Object.keys(sheets)
  const files = names.map((_, at) => `worksheets/sheet${at + 1}.xml`)
  const sheetXml = (rows) =>
    `<worksheet xmlns="${SHEETS}"><sheetData>${typeof rows === 'string' ? rows : rows.map(rowXml).join('')}</sheetData></worksheet>`
  return zip({
    '_rels/.rels': relationships('officeDocument', ['xl/workbook.xml']),
    'xl/_rels/workbook.xml.rels': relationships('worksheet', files),
    'xl/workbook.xml': `<workbook xmlns="${SHEETS}" xmlns:r="${OFFICE}"><sheets>${names
      .map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="rId${at + 1}"/>`)
      .join('')}</sheets></workbook>`,
    ...Object.fromEntries(names.map((name, at) => [`xl/${files[at]}`, sheetXml(sheets[name])])),
  })
}

export const csv = (rows, separator = ',', lineEnd = '\n') =>
  rows
    .map((cells) =>
      cells
        .map((cell) => String(cell ?? ''))
        .map((cell) => (/[",;|\t\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell))
        .join(separator),
    )
    .join(lineEnd) + lineEnd

const paragraph = (text, style) =>
  `<w:p>${style ? `<w:pPr><w:pStyle w:val="${style}"/></w:pPr>` : ''}<w:r><w:t>${escaped(text)}</w:t></w:r></w:p>`

function blockXml(block) {
  if (typeof block === 'string') return paragraph(block)
  if (block.heading) return paragraph(block.heading, 'Heading1')
  const rows = block.map((cells) => `<w:tr>${cells.map((cell) => `<w:tc>${paragraph(cell)}</w:tc>`).join('')}</w:tr>`)
  return `<w:tbl>${rows.join('')}</w:tbl>`
}

/** A Word file from paragraphs, `{ heading }` and tables. */
export const docx = (blocks) =>
  zip({
    '_rels/.rels': relationships('officeDocument', ['word/document.xml']),
    'word/document.xml': `<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>${blocks
      .map(blockXml)
      .join('')}</w:body></w:document>`,
  })

/** A one-page PDF from `[text, x, y, size]`. `scan` covers the page with a picture; `locked` needs a password. */
export function pdf(texts, { scan = false, locked = false } = {}) {
  const picture = 'q 612 0 0 792 0 0 cm BI /W 2 /H 2 /BPC 8 /CS /G ID abcd EI Q\n'
  const content =
    (scan ? picture : '') +
    texts.map(([text, x, y, size = 10]) => `BT /F ${size} Tf ${x} ${y} Td (${text}) Tj ET`).join('\n')
  const key = `<${'ab'.repeat(32)}>`
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    '<< /Type /Pages /Kids [3 0 R] /Count 1 >>',
    '<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Contents 4 0 R /Resources << /Font << /F 5 0 R >> >> >>',
    `<< /Length ${content.length} >>\nstream\n${content}\nendstream`,
    '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>',
    `<< /Filter /Standard /V 1 /R 2 /P -4 /O ${key} /U ${key} >>`,
  ]
  let file = '%PDF-1.4\n'
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`
  for (const [at, object] of objects.entries()) {
    table += `${String(file.length).padStart(10, '0')} 00000 n \n`
    file += `${at + 1} 0 obj\n${object}\nendobj\n`
  }
  const lock = locked ? `/Encrypt 6 0 R /ID [${key} ${key}]` : ''
  return `${file}${table}trailer\n<< /Size ${objects.length + 1} /Root 1 0 R ${lock} >>\nstartxref\n${file.length}\n%%EOF`
}
