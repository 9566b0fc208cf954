import { expect, test } from 'vitest'
import { checkDossier } from '../../src/main/dossiers/check-dossier'
import { indexEvidence } from '../../src/main/dossiers/evidence/evidence'
import { Random } from '../../src/main/statistics/random'
import { ms, report, timed, times } from './measure'

/** An invented dossier of about 30 KB with about 80 KB of evidence, `scale` times over. Every figure in it traces. */
function invent(scale) {
  const random = new Random(1)
  const records = Array.from({ length: 250 * scale }, (_, at) => ({
    name: `VX-${1000 + at}`,
    chembl_id: `CHEMBL${500_000 + at}`,
    target: 'TGT1',
    ic50_nm: Number((1 + random.next() * 900).toFixed(1)),
    phase: random.below(4),
    bioavailability: Number(random.next().toFixed(3)),
    patients: 20 + random.below(900),
    note: `Assayed in ${2 + random.below(9)} cell lines under standard conditions, and confirmed by a second laboratory.`,
  }))
  const section = (four) => {
    const [{ name, chembl_id, ic50_nm, phase, bioavailability, patients }] = four
    return `## ${name}

${name} (${chembl_id}) inhibits TGT1 with an IC50 of ${ic50_nm} nM. It is in phase ${phase}, with ${patients} patients enrolled, and its bioavailability is ${(bioavailability * 100).toFixed(1)}%. The series is well characterised, though selectivity against related kinases remains the main open question for the programme.

| Compound | IC50 (nM) | Phase | Patients |
|---|---|---|---|
${four.map((record) => `| ${record.name} | ${record.ic50_nm} | ${record.phase} | ${record.patients} |`).join('\n')}
`
  }
  const text = Array.from({ length: 62 * scale }, (_, at) => section(records.slice(at * 4, at * 4 + 4))).join('\n')
  const axes = [
    { name: 'compounds', state: 'measured', query: 'target = TGT1', records },
    { name: 'patents', state: 'failed', query: 'TGT1', records: [] },
  ]
  return { text, evidence: JSON.stringify({ axes }, null, 1) }
}

const kb = (text) => `${Math.round(text.length / 1000)} KB`

test('checking a dossier, with its evidence indexed afresh', async () => {
  const taken = []
  for (const { text, evidence } of [invent(1), invent(10)]) {
    const check = () => checkDossier(text, indexEvidence(evidence))
    expect(check().findings).toEqual([])
    await timed(check, taken.length === 0 ? 20 : 2)
    taken.push(await timed(check, 9))
    const beside = taken.length === 1 ? 'target: 50 ms' : `${times(taken[1] / taken[0])} as long; target: 12x`
    report(`Check ${kb(text)} against ${kb(evidence)}, ${check().figures.length} figures`, ms(taken.at(-1)), beside)
  }
})
