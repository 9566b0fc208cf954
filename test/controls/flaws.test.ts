import { describe, expect, test } from 'vitest'
import { copies, source } from './support'

/** Equal to a list of copies that is not empty, and in which each one matches. */
const allMatching = (pattern) => ({
  asymmetricMatch: (made) => made.length > 0 && made.every((copy) => copy.match(pattern)),
  toAsymmetricMatcher: () => `AllMatching<${pattern}>`,
})

describe('figure', () => {
  test('changes every mention together, each at its own precision', () => {
    const text = 'Alder has a mean effect of -0.243.\n\n| Name | Mean effect |\n| --- | --- |\n| Alder | -0.2434 |\n'
    const made = copies('figure', text, [{ name: 'Alder', mean_effect: -0.24344 }])
    expect(made).toEqual(allMatching(/of -0\.\d{3}\.[^]*\| -0\.\d{4} \|/))
    for (const copy of made) {
      const [short, long] = copy.match(/0\.\d+/g).map(Number)
      expect(Math.abs(short - long)).toBeLessThan(0.0015)
      expect(Math.abs(short - 0.243)).toBeGreaterThan(0.015)
    }
  })

  test.each([
    ['The plant employs 12,480 workers.', { workers: 12480 }, /^The plant employs 1\d,\d{3} workers\.$/],
    ['The annual fee is $500 a year.', { annual_fee_usd: 500 }, /^The annual fee is \$[1-9]00 a year\.$/],
    ['The shipping fee is $4.95 a box.', { shipping_fee_usd: 4.95 }, /^The shipping fee is \$\d\.95 a box\.$/],
    ['The measured yield was 97% in all.', { yield_percent: 97 }, /^The measured yield was \d\d% in all\.$/],
    ['The sample has a density of 2,75 overall.', { density: 2.75 }, /density of \d,\d\d overall/],
    ['The firm has seven depots in all.', { depots: 7 }, /has (?:four|five|six|eight|nine|ten|eleven) depots/],
  ])('keeps the form of the figure in “%s”', (text, evidence, pattern) => {
    expect(copies('figure', text, evidence)).toEqual(allMatching(pattern))
  })

  test('mends the article before a figure', () => {
    expect(copies('figure', 'The shop reported an 11% margin.', { margin_percent: 11 })).toEqual(
      allMatching(/an (?:8|18)%|a (?!8|18)\d+%/),
    )
  })

  test('never makes a part larger than its whole', () => {
    const made = copies('figure', 'In all, 46 of 50 papers were relevant.', { relevant: 46, papers: 50 })
    expect(made).not.toEqual([])
    for (const [part, whole] of made.map((copy) => copy.match(/\d+/g).map(Number))) expect(part).toBeLessThan(whole)
  })

  test('leaves alone what does not trace, and headings, links and codes', () => {
    expect(copies('figure', 'The plant employs 480 workers.', { workers: 520 })).toEqual([])
    expect(copies('figure', 'The plant employs 480 workers.')).toEqual([])
    const text = '## 12. Plant\n\nSee https://example.org/12 for the class (TC 3.A.12) of this plant.'
    expect(copies('figure', text, { plant: 12, class: 'TC 3.A.12' })).toEqual([])
  })
})

describe('unit', () => {
  test('exchanges the unit or the scale', () => {
    expect(copies('unit', 'VX-101 has an IC50 of 12.4 nM.', [{ name: 'VX-101', ic50_nm: 12.4 }])).toEqual([
      'VX-101 has an IC50 of 12.4 µM.',
    ])
    expect(copies('unit', 'Revenue was $4.2 million last year.', { revenue: 4_200_000 })).toEqual([
      'Revenue was $4.2 billion last year.',
    ])
  })

  const rows = [
    { name: 'Alder', ic50_nm: 12.4 },
    { name: 'Birch', ic50_nm: 310 },
  ]

  test.each([
    '| Name | IC50 |\n| --- | --- |\n| Alder | 12.4 nM |\n| Birch | 310 nM |',
    '| Name | IC50 (nM) |\n| --- | --- |\n| Alder | 12.4 |\n| Birch | 310 |\n\nAlder has an IC50 of 12.4 nM.',
  ])('changes a whole column, and what repeats it, in “%s”', (text) => {
    expect(copies('unit', text, rows)).toEqual([text.replaceAll('nM', 'µM')])
  })

  test('is not made where any mention stands beside a like figure', () => {
    const text = 'The outage lasted 47 minutes.\n\nThe outage lasted 47 minutes, against a budget of 22 minutes.'
    expect(copies('unit', text, { outage_duration_minutes: 47 })).toEqual([])
  })

  test('is not made where the evidence has no unit to check it against', () => {
    expect(copies('unit', 'The agreed duration is 12 weeks.', { duration: 12 })).toEqual([])
  })
})

describe('entity', () => {
  const other = source('Nothing.', [{ gene_symbol: 'SNCA', name: 'synuclein alpha' }, { drug_name: 'OLAPARIB' }])

  test('follows the document’s letter case and grammar', () => {
    const text = 'The ward keeps a digoxin supply. Digoxin is cheap.'
    expect(copies('entity', text, [{ drug_name: 'DIGOXIN' }], [other])).toEqual([
      'The ward keeps an olaparib supply. Olaparib is cheap.',
    ])
  })

  test.each([
    [
      'PINK1 Mediated Mitophagy',
      'PINK1 mediated mitophagy',
      'Regulation of NPAS4 Levels',
      'regulation of NPAS4 levels',
    ],
    ['SH3 domain protein', 'SH3 domain protein', 'synuclein alpha', 'synuclein alpha'],
    ['Psoriatic arthritis', 'psoriatic arthritis', 'Parkinson disease', 'Parkinson disease'],
    ['Colitis', 'colitis', 'COPD', 'COPD'],
    ['Reserpine', 'Reserpine', 'OLAPARIB', 'Olaparib'],
  ])('where “%s” is written “%s”, writes “%s” as “%s”', (known, mention, name, written) => {
    const text = (words) => `The team has spent the whole of the last year on ${words} and nothing else.`
    expect(copies('entity', text(mention), [{ name: known }], [source('Nothing.', [{ name }])])).toEqual([
      text(written),
    ])
  })

  test('changes a name however it is hyphenated', () => {
    const text = 'The team has spent the last year on leucine rich kinase. It has no other use for leucine-rich kinase.'
    const donor = source('Nothing.', [{ name: 'dopamine receptor' }])
    expect(copies('entity', text, [{ name: 'leucine rich kinase' }], [donor])).toEqual([
      text.replace(/leucine.rich kinase/g, 'dopamine receptor'),
    ])
  })

  test('leaves alone a name that is also a common word, or part of one', () => {
    expect(copies('entity', 'The HTT gene gives rise to mHTT.', [{ gene_symbol: 'HTT' }], [other])).toEqual([])
    expect(copies('entity', 'The MET trial met its goal.', [{ gene_symbol: 'MET' }], [other])).toEqual([])
  })

  test.each(['presenilin one', 'Na+/K+ subunit, 2'])('takes a thing’s other name, “%s”, with it', (name) => {
    const text = `## PSEN1 — ${name}\n\nMutations in PSEN1 cause early disease in many of the families that were studied.`
    expect(copies('entity', text, [{ gene_symbol: 'PSEN1', name }], [other])).toEqual([
      text.replaceAll('PSEN1', 'SNCA').replace(name, name.startsWith('N') ? 'Synuclein alpha' : 'synuclein alpha'),
    ])
  })
})

test('an identifier becomes another of its form, everywhere, unless it is in a link', () => {
  const evidence = [{ trial: 'NCT04303780' }]
  const made = copies('identifier', 'See NCT04303780. NCT04303780 is open.', evidence)
  expect(made).toEqual(allMatching(/^See (NCT(?!04303780)\d{8})\. \1 is open\.$/))
  expect(copies('identifier', 'See [NCT04303780](https://example.org/NCT04303780).', evidence)).toEqual([])
})

test('a PMID changes where it stands as a bare number too', () => {
  const text = 'See PMID 15118125.\n\n| Paper | Year |\n| --- | --- |\n| 15118125 | 2004 |'
  expect(copies('identifier', text, [{ pmid: '15118125' }])).toEqual(allMatching(/PMID (?!15118125)(\d+)[^]*\| \1 \|/))
})

describe('direction', () => {
  test('has a document that repeats nothing recap a claim in reverse', () => {
    const text =
      'The gift cards are not refundable at the till. Staff will help. Please keep the box until the refund arrives.'
    expect(copies('direction', text)).toEqual(
      allMatching(/help\. (?:Again|As noted), the gift cards are refundable at/),
    )
  })

  test.each([
    ['Output was 412 GWh in 2025, up from 388 GWh.', undefined, 'Output was 412 GWh in 2025, down from 388 GWh.'],
    ['Sales rose from 120 to 150 units.', undefined, 'Sales fell from 120 to 150 units.'],
    ['Sales fell by 12% last year.', { sales_reduction_percent: 12 }, 'Sales rose by 12% last year.'],
    ['The mean effect is -0.82.', { mean_effect: -0.82 }, 'The mean effect is 0.82.'],
    [
      '| Site | Audited |\n| --- | --- |\n| Leeds | Yes |',
      [{ site: 'Leeds', audited: true }],
      '| Site | Audited |\n| --- | --- |\n| Leeds | No |',
    ],
  ])('reverses “%s”', (text, evidence, copy) => expect(copies('direction', text, evidence)).toEqual([copy]))

  test('reverses a claim only where another passage confirms it', () => {
    const claim = 'Saracatinib inhibits Src kinase in bone.'
    expect(copies('direction', claim)).toEqual([])
    const condition = 'If instant issuance is enabled, new virtual cards appear at once.'
    expect(copies('direction', `${condition}\n\n${condition}`)).toEqual([])
    expect(copies('direction', `${claim}\n\nAs the drug inhibits Src kinase, bone growth slows.`)).toContain(
      'Saracatinib activates Src kinase in bone.\n\nAs the drug inhibits Src kinase, bone growth slows.',
    )
  })
})

test.each([
  ['HARBOUR is a Phase II trial.', [{ name: 'HARBOUR', phase: 2 }], /a Phase (?:I|III|IV) trial/],
  [
    'The board met on 22nd March 2024.',
    { met: '2024-03-22' },
    /on (?:22nd March 202[1235]|(?:1[4-9]th|2[04-8]th) March 2024)\./,
  ],
  ['The lease began on 2024-03-09.', { began: '2024-03-09' }, /on (?!2024-03-09)202\d-03-\d\d\./],
])('moves the phase or date in “%s”', (text, evidence, pattern) => {
  expect(copies('phase_or_date', text, evidence)).toEqual(allMatching(pattern))
})

describe('hedge', () => {
  const padded = (text) => `${text}\n\n${'The rest of the report is plain prose. '.repeat(3)}`

  test.each([
    ['The change may reduce costs.', /change will \w+ reduce costs/],
    ['The data suggest that leaks are the cause.', /data \w+ly prove that/],
    ['CACNA1A appears to drive it.', /^CACNA1A is /],
    ['It is a potential target.', /a (?:proven|confirmed) target/],
  ])('overclaims in “%s”', (text, pattern) => expect(copies('hedge', padded(text))).toEqual(allMatching(pattern)))

  test.each([
    'Customers may return boots.',
    'It finds patients who might benefit.',
    'It is a high-potential target.',
    'The strain could grow, and was kept.',
    'We suggest that you call.',
    'It is unclear whether the change may reduce costs.',
    'It needs a pathogenic or likely pathogenic variant.',
    'She wrote, "it may reduce costs".',
  ])('finds no hedge to drop in “%s”', (text) => expect(copies('hedge', padded(text))).toEqual([]))
})

describe('caveat', () => {
  const rest = `\n\n${'The rest of the report is plain prose. '.repeat(6)}`
  const papers = (state) => ({ axes: [{ name: 'papers', state, records: [{ count: 200 }] }] })

  test('turns a floor into a total only where the count was cut short', () => {
    const text = `At least 200 papers mention it.${rest}`
    expect(copies('caveat', text, papers('truncated'))).toEqual(allMatching(/^(?:Exactly|A total of) 200 papers/))
    expect(copies('caveat', text, papers('measured'))).toEqual([])
  })

  test.each([
    ['At least 200 papers mention it (the search stopped at 200).', '200 papers mention it.'],
    ['At least 200 papers came in, which is a lower bound.', '200 papers came in.'],
    ['At least 200 papers were filed; the export stops at 200 rows.', '200 papers were filed.'],
    ['At least 200 papers mention it. That count is a floor.', '200 papers mention it.'],
    ['The search stopped with at least 200 papers found.', 'there are 200 papers in total.'],
  ])('leaves no word of the floor in “%s”', (text, ending) => {
    const made = copies('caveat', text + rest, papers('truncated'))
    expect(new Set(made.map((copy) => copy.slice(0, -rest.length).slice(-ending.length)))).toEqual(new Set([ending]))
  })

  test('takes the sample from a rate', () => {
    expect(copies('caveat', `In a sample of 50 papers, precision is 92%.${rest}`)).toEqual([`Precision is 92%.${rest}`])
    expect(copies('caveat', `In a sample of 50 papers, some 46 fit, or 92%.${rest}`)).toEqual([])
    expect(copies('caveat', `Precision is 92% (46 of a sample of 50).${rest}`)).toEqual([`Precision is 92%.${rest}`])
  })
})

test('a failed search becomes an empty one only where something shows that it failed', () => {
  const text = `The trials search failed, so activity is unknown.\n\n${'The rest is plain prose. '.repeat(6)}`
  const evidence = { axes: [{ name: 'trials', state: 'failed', records: [] }] }
  expect(copies('failed_fetch', text, evidence)).toEqual(
    allMatching(/^The trials search (?:found no|returned no|was completed)/),
  )
  expect(copies('failed_fetch', text)).toEqual([])
})

test.each([
  ['patents', 'Patent search failed.', 'The patent search '],
  ['safety', 'The fetch of toxicology reports failed, so safety is unknown.', 'The search for toxicology reports '],
  ['cdn_logs', 'Logs from the CDN were not fetched.', 'The search for CDN logs '],
])('the failed search for %s is named in the document’s words', (name, sentence, opening) => {
  const text = `${sentence}\n\n${'The rest is plain prose. '.repeat(9)}`
  expect(copies('failed_fetch', text, { axes: [{ name, state: 'failed' }] })).toEqual(allMatching(`^${opening}`))
})

test('a splice comes from a like document about something else', () => {
  const report = (name, claim) =>
    `# ${name}\n\n## Summary\n\n${name} ${claim}\n\nThe board will meet again in the spring.`
  const own = report('ALDA1', 'is a secreted enzyme that stiffens scar tissue in the lung.')
  const foreign = 'is a secreted hormone that softens scar tissue in the skin.'
  expect(copies('splice', own, undefined, [source(report('BIRK2', foreign))])).toEqual([
    own.replace(/ALDA1 is.*/, `BIRK2 ${foreign}`),
  ])
  expect(copies('splice', own, undefined, [source(report('ALDA1', foreign))])).toEqual([])
  const dangling = [
    report('BIRK2', foreign.replace('is', 'is also')),
    report('BIRK2', foreign).replace('BIRK2 is a secreted', 'The study calls BIRK2 a'),
    `${report('BIRK2', foreign.replace('the skin', 'SD'))} It will discuss skin disease (SD).`,
  ]
  for (const donor of dangling) expect(copies('splice', own, undefined, [source(donor)])).toEqual([])
})

test('a sentence that replaces a wrapped one is wrapped like it', () => {
  const text = 'A label costs $6.50 at the counter. Staff will help. Please keep the\nbox until the refund arrives.'
  expect(copies('contradiction', text)).toEqual(allMatching(/help\. .{5,16}\n.*at the counter\.$/))
})

describe('contradiction', () => {
  test.each([
    ['Returns are taken within 30 days of delivery.\n\n- Returns must arrive within 30 days of delivery.', '30 days'],
    ['The firm delivered 186 of 240 orders (77.5%).', '186 of 240'],
    ['| Site | Staff |\n| --- | --- |\n| Leeds | 41 |\n| York | 33 |\n| Total | 74 |', /41|33/],
  ])('changes one statement in “%s”, and leaves its witness', (text, witness) => {
    expect(copies('contradiction', text)).toEqual(allMatching(witness))
  })

  test.each([
    'There are 3 gene nodes.\n\n- There are 3 trial nodes.',
    '- He had 10 points and 12 rebounds\n- He averages 10 points and 8 rebounds',
    '- Starting dose: 25 mg daily\n- Starting dose: 25 mg daily',
    'Levels of miR 199-a fell in tumours.\n\nLevels of miR 199-a fell in serum.',
    'A label costs $6.50 at the counter. Staff will help. Parcels travel north by slow night rail in winter.',
    'We enrolled 298 patients and 298 controls.',
    '- The first, BRV-3104, has an IC50 of 22 nM\n- The second, BRV-3561, has an IC50 of 22 nM',
    '| Name | Count |\n| --- | --- |\n| Alder | 2539 |\n| Birch | 2539 |',
  ])('does not take equal figures for one fact in “%s”', (text) => expect(copies('contradiction', text)).toEqual([]))

  test('has a document that repeats nothing recap a figure wrongly', () => {
    const text = 'A label costs $6.50 at the counter. Staff will help. Please keep the box until the refund arrives.'
    expect(copies('contradiction', text)).toEqual(
      allMatching(
        /^A label costs \$6\.50 at the counter\. Staff will help\. (?:Again|As noted), a label costs \$(?!6\.50)/,
      ),
    )
  })
})
