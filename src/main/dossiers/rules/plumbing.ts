import type { Block } from '../../../shared/markdown'
import type { Span } from '../../../shared/quotes'
import { escapePattern } from '../../text/escape-pattern'
import { byStart, overlapping } from '../../text/spans'
import type { Breach } from './rule'

const EMPTY = '(?:null|undefined|NaN|nan|nil|NULL)'
const FIELD =
  '(?:status|value|score|count|name|id|title|date|price|total|phase|rank|amount|rate|label|type|size|sponsor|author|year|[A-Z]C\\d\\d|K[id])'
const ENDS = String.raw`(?=[*_\x60]{0,2}(?:[ \t]*(?:[|,;)\]]|\.(?!\w)|\r?$)| (?:and|but|for|in|with|at)\b))`

interface Residue {
  what: string
  pattern: RegExp
  /** Whether it is residue in a block of code too. A template or a null there may be an example. */
  inCode?: boolean
}

const anyOf = (...patterns: string[]): RegExp => new RegExp(patterns.join('|'), 'gm')

const RESIDUES: Residue[] = [
  {
    what: 'an unfilled template slot',
    pattern: anyOf(
      String.raw`\{\{[^{}\n]{0,80}\}\}|\{%[^{}\n]{1,80}%\}|\$\{[^{}\n]{1,80}\}|<%[^\n<>]{1,80}%>|%\(\w{1,40}\)[sdf]|(?<=\s)%[sd](?=[\s.,])`,
      String.raw`\[\[[A-Za-z][\w .:-]{1,60}\]\](?!\()|<<[A-Z][A-Z_ ]{2,40}>>|<[A-Z]{2,20}(?:_[A-Z]{1,20}){1,5}>|__[A-Z]{2,20}(?:_[A-Z]{1,20}){1,5}__`,
      String.raw`\{\{ ?[a-z_][\w.]{0,60}|(?<= )\{\d?\}|\[[A-Z]{2,20}(?:_[A-Z]{2,20}){1,5}\](?![(:[])|\$[A-Z]{2,20}(?:_[A-Z]{1,20}){1,5}\b`,
      String.raw`(?<![\w\\}^$])\{[a-z_]{2}[\w.]{0,40}(?::[.,\d]{1,4}[df%])?\}`,
      String.raw`[\[<](?:INSERT|[Ii]nsert|TODO|TBD|PLACEHOLDER|[Pp]laceholder)\b[^\]>\n]{0,60}[\]>](?!\()|\b(?:TODO|FIXME):|\b[Ll]orem ipsum`,
    ),
  },
  {
    what: 'an object printed as text',
    pattern: anyOf(
      String.raw`\[object [A-Z]\w{1,30}\]|<[\w. ]{1,80} at 0x[\da-f]{4,16}>|<class '[\w.]{1,80}'>|\b(?:np|numpy)\.(?:float|int)\d\d\(|\bdtype[:=] ?\w+|\[?\{'\w{1,40}': |\['[^'\n]{1,60}', '`,
    ),
  },
  {
    what: 'a missing value printed as text',
    pattern: anyOf(
      String.raw`\bNaN\b(?![₀-₉])|(?<=[:=|] )-?(?:Infinity|inf)${ENDS}|(?<=\()undefined(?=\))|\bNaT\b|\bInvalid Date\b|<NA>|#(?:REF!|DIV\/0!|VALUE!|NAME\?|N\/A)|[$€£](?:${EMPTY}|None)\b`,
      String.raw`\b${EMPTY}(?<=(?:[:=|][ \t*_\x60]{0,6}|\b(?:of|at|[Pp]hase) |\b${FIELD}s? (?:(?:of|for) \S{1,30} )?(?:is|was|are|were) )${EMPTY})${ENDS}`,
      String.raw`\b(?:nan|null(?<=\b(?:is|was) null)(?<!(?:effect|result|finding|association|trial|study|allele|mutant)s? \w+ null)|None(?<=(?:=|\b(?:of|is|was|[Pp]hase) )None))${ENDS}`,
      String.raw`\b(?:${EMPTY}|None|Infinity)(?: ?%| (?:[nµμum]M|mg|kg|km|USD)\b)|\b(?:undefined|null|nan|None)(?<=\b(?:has|have|are|found|across) \w+) (?:papers|trials|compounds|patents|records|results found|patients)\b`,
    ),
  },
  {
    what: 'a traceback or a tool’s error',
    inCode: true,
    pattern: anyOf(
      String.raw`Traceback \(most recent call last\)|File "[^"\n]{1,200}", line \d+|\bat [\w.<>$]{1,80} \([^()\n]{1,200}:\d+(?::\d+)?\)`,
      String.raw`\b[A-Z][A-Za-z]{1,40}(?:Error|Exception)\b(?=[:(])|\b(?:Type|Key|Value|Index|Attribute|Reference|Timeout|Connection|HTTP|JSONDecode)Error\b|\bE(?:CONNREFUSED|CONNRESET|TIMEDOUT|NOENT|NOTFOUND)\b`,
      String.raw`(?<!\w )\b(?:Error|ERROR): \S[^\n.|]{0,60}(?<!: [±\d.%\s]{1,60})|\bError (?:code: \d+|(?:executing|calling|invoking) tool)|\b(?:MCP|Tool) (?:error|call failed)\b|\b[45]\d\d (?:Client|Server) Error\b`,
      String.raw`\b(?:500 Internal Server Error|502 Bad Gateway|503 Service Unavailable|504 Gateway Time-?out|429 Too Many Requests)|Request failed with status code \d+|\b\w{1,30}\.exceptions\.\w+|Cannot read propert(?:y|ies) |\{"error":`,
    ),
  },
  {
    what: 'a model’s own markup',
    pattern: anyOf(
      String.raw`<\/?(?:think|thinking|tool_(?:call|use|result)(?:_error)?|function_(?:calls?|results?))>|<\|\w{1,30}\|>|【\d+(?::\d+)?†[^】\n]{0,60}】|\bAs an AI language model\b`,
    ),
  },
  {
    what: 'a local path',
    inCode: true,
    pattern: anyOf(
      String.raw`(?:(?<![\w.:\/~)\]-])(?:\/(?:Users|home|root|tmp|var|mnt|opt|private|app|srv|usr|etc|data|workspace|Volumes)|~)\/|\bfile:\/\/|\b[A-Z]:(?:\\|\/(?=Users)))[^\s\x60"'|)\]>*]{1,300}(?<![.,;:])`,
      String.raw`(?<=^|[\s(\x60])(?:\.\/[\w./-]{1,200}\.(?:jsonl?|log|py|pkl|db|tmp)\b(?!\))|\\\\\w{1,60}\\[\w\\.$-]{1,200}\w)`,
    ),
  },
]

/** Finds a workspace's pattern. Its parts are looked for one after another, so that no pattern can be slow. */
function* findPattern(text: string, pattern: string): Generator<Span> {
  const parts = pattern
    .split('*')
    .filter(Boolean)
    .map((part) => new RegExp(escapePattern(part), 'gi'))
  for (const { 0: line, index } of parts.length > 0 ? text.matchAll(/[^\n]+/g) : []) {
    for (let at = 0; at >= 0;) {
      const starts = parts.map((part) => {
        part.lastIndex = at
        const match = at < 0 ? null : part.exec(line)
        at = match ? part.lastIndex : -1
        return match?.index ?? -1
      })
      if (at >= 0) yield { start: index + starts[0]!, end: index + at }
    }
  }
}

/** `patterns` are the workspace's own. */
export function findResidue(text: string, blocks: Block[], patterns: string[]): Breach[] {
  const code = blocks.filter((block) => block.kind === 'code')
  const builtIn = RESIDUES.flatMap(({ what, pattern, inCode }) =>
    Array.from(text.matchAll(pattern), ({ 0: match, index }) => ({
      start: index,
      end: index + match.length,
      message: `This is ${what}.`,
    })).filter((span) => inCode || overlapping(code, span).length === 0),
  )
  const own = patterns.flatMap((pattern) =>
    Array.from(findPattern(text, pattern), (span) => ({
      ...span,
      message: `This matches the workspace’s pattern “${pattern}”.`,
    })),
  )
  let reached = 0
  return [...builtIn, ...own].sort(byStart).filter(({ start, end }) => start >= reached && (reached = end))
}
