import { LIMIT_LINE } from '../../shared/outcome'
import { printableLines } from './json'
import { PRESENTATIONS } from './kinds'
import type { Case, Reported } from './kinds/presentation'

const escaped = (text: string): string =>
  printableLines(text).replace(/[<>&"'\n\t]/g, (character) => `&#${character.charCodeAt(0)};`)

function element(name: string, attributes: Record<string, string | number>, children: string[] = []): string {
  const opening = [name, ...Object.entries(attributes).map(([key, value]) => `${key}="${escaped(String(value))}"`)]
  return children.length === 0
    ? `<${opening.join(' ')}/>`
    : `<${opening.join(' ')}>\n${children.join('\n')}\n</${name}>`
}

/** An open question is an error, not a skip: CI would take a skip for success. */
const ELEMENTS = { rejected: 'failure', inconclusive: 'error' } as const

function finding({ outcome, message }: Case): string {
  if (outcome === null) return element('skipped', { message: 'Not measured' })
  if (outcome === 'not_rejected') return `<system-out>${escaped(`Not rejected. ${message}`)}</system-out>`
  return element(ELEMENTS[outcome], { type: outcome, message })
}

/** The run's own outcome is the first case, so that the file fails whenever the command would. */
export function toJunit({ about: { run }, results }: Reported): Buffer {
  const cases = [
    { name: 'outcome', outcome: results.outcome, message: results.headline },
    ...PRESENTATIONS[run.kind].cases(results),
  ]
  const having = (wanted: Case['outcome']): number => cases.filter(({ outcome }) => outcome === wanted).length
  const totals = { name: run.name, tests: cases.length, failures: having('rejected'), errors: having('inconclusive') }
  const properties = Object.entries({ run: run.id, ...(run.judge && { judge: run.judge }), limit: LIMIT_LINE })
  const suite = element('testsuite', { ...totals, skipped: having(null), timestamp: run.created_at.slice(0, 19) }, [
    element(
      'properties',
      {},
      properties.map(([name, value]) => element('property', { name, value })),
    ),
    ...cases.map((one) => element('testcase', { classname: `voirdire.${run.kind}`, name: one.name }, [finding(one)])),
  ])
  return Buffer.from(`<?xml version="1.0" encoding="UTF-8"?>\n${element('testsuites', totals, [suite])}\n`)
}
