import { basename } from 'node:path'
import { extractTextItems, getDocumentProxy, inspectPages } from 'unpdf'
import { UserError } from '../../../shared/errors'
import { readBytes } from '../files'
import { LIMITS, tooMany } from '../limits'
import { layOut } from './pdf-layout'
import { checkStreams } from './pdf-streams'

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>

/** A scanner's stamp or a page number is less than this. */
const FEWEST_CHARACTERS = 100

async function textOf(pdf: Pdf, name: string): Promise<string> {
  if (pdf.numPages > LIMITS.pdfPages) throw tooMany(name, LIMITS.pdfPages, 'pages')
  const { items } = await extractTextItems(pdf)
  const text = layOut(items)
  const bare = items.flatMap((page, at) =>
    page.map(({ str }) => str).join('').length < FEWEST_CHARACTERS ? [at + 1] : [],
  )
  const { pages } = bare.length > pdf.numPages / 2 ? await inspectPages(pdf, { pages: bare }) : { pages: [] }
  if (!text || pages.filter(({ imageCoverage }) => imageCoverage > 0.5).length > pdf.numPages / 2)
    throw new UserError(`${name} is a scan, or has no text. Put it through text recognition (OCR) first.`)
  return text
}

export async function readPdf(path: string): Promise<string> {
  const name = basename(path)
  const bytes = readBytes(path, LIMITS.packedFile)
  checkStreams(bytes, name)
  let pdf: Pdf | undefined
  try {
    // PDF.js would write its warnings to standard output.
    pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 })
    return await textOf(pdf, name)
  } catch (error) {
    if (error instanceof UserError) throw error
    const isLocked = (error as Error).name === 'PasswordException'
    const cause = isLocked ? 'is encrypted. Save a copy without its password' : 'is damaged, or is not a PDF'
    throw new UserError(`${name} ${cause}.`, { cause: error })
  } finally {
    await pdf?.loadingTask.destroy()
  }
}
