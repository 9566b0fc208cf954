import { renderToStaticMarkup } from 'react-dom/server'
import { BlockView } from '../../../shared/BlockView'
import { readBlocks } from '../../text/markdown'
import { typeset } from '../typeset'

const STYLE = `
:root { color-scheme: light dark }
body { max-width: 52rem; margin: 2rem auto; padding: 0 1.25rem; font: 16px/1.6 system-ui, sans-serif; overflow-wrap: break-word }
h1, h2, h3 { line-height: 1.25 }
table { display: block; overflow-x: auto; border-collapse: collapse; margin: 1rem 0; font-size: 0.9em }
th, td { padding: 0.3rem 0.7rem; border: 1px solid #8886; text-align: left; vertical-align: top }
blockquote { margin-left: 0; padding-left: 1rem; border-left: 3px solid #8886 }
pre { white-space: pre-wrap }
hr { margin: 2rem 0; border: 0; border-top: 1px solid #8886 }`

/** A Markdown text as one page that runs no script and loads nothing. */
export const asPage = (title: string, markdown: string): string =>
  `<!doctype html>\n${renderToStaticMarkup(
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta httpEquiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <meta name="viewport" content="width=device-width" />
        <title>{title}</title>
        <style>{STYLE}</style>
      </head>
      <body>
        {typeset(markdown, readBlocks(markdown)).map((block, at) => (
          <BlockView key={at} block={block} />
        ))}
      </body>
    </html>,
  )}\n`
