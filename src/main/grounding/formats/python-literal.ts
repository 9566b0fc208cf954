const TOKEN = /'((?:[^'\\]|\\.)*)'|"((?:[^"\\]|\\.)*)"|\b(?:None|True|False)\b/gs
const CONSTANTS: Record<string, string> = { None: 'null', True: 'true', False: 'false' }
const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t' }

const unescaped = (text: string): string =>
  text.replace(/\\(x[\da-f]{2}|u[\da-f]{4}|U000[\da-f]{5}|.)/gs, (_, code: string) =>
    code.length > 1 ? String.fromCodePoint(parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? code),
  )

/** A data frame saved as CSV holds its lists as Python writes them: `['a', "b's"]`. This gives the same value as JSON. */
export const pythonToJson = (text: string): string =>
  text.replace(
    TOKEN,
    (token, single?: string, double?: string) => CONSTANTS[token] ?? JSON.stringify(unescaped(single ?? double ?? '')),
  )
