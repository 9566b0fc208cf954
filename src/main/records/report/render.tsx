import { renderToStaticMarkup } from 'react-dom/server'
import { printableLines } from '../json'
import { PRESENTATIONS } from '../kinds'
import type { Reported } from '../kinds/presentation'
import { Report } from './Report'

/** One self-contained page, with no script. */
export function renderReport(reported: Reported): Buffer {
  const parts = PRESENTATIONS[reported.about.run.kind].report(reported)
  const markup = renderToStaticMarkup(<Report reported={reported} parts={parts} />)
  return Buffer.from(`<!doctype html>\n${printableLines(markup)}\n`)
}
