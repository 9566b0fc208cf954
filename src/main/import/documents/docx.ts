import { basename } from 'node:path'
import mammoth from 'mammoth'
import { LIMITS } from '../limits'
import { readOffice } from '../office'
import { htmlToMarkdown } from './html'

const OPTIONS = {
  styleMap: ["p[style-name='Title'] => h1:fresh"],
  convertImage: mammoth.images.imgElement(() => Promise.resolve({ src: '' })),
}

export async function readDocx(path: string): Promise<string> {
  const { value } = await readOffice(path, LIMITS.wordXml, (buffer) => mammoth.convertToHtml({ buffer }, OPTIONS))
  return htmlToMarkdown(value, basename(path))
}
