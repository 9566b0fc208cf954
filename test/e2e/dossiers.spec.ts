import { readFileSync } from 'node:fs'
import { fixture } from '../support/paths'
import { expect, test } from './app'

const EVIDENCE = readFileSync(fixture('cases/dossier-rules/evidence.json'), 'utf8')
const DOSSIER = `# TGT1 target dossier

An invented target, for tests. <img src=x onerror=alert()>

## Chemistry

**VX-101** has an IC50 of 860 nM, and VX-202 one of 0.86 µM. No patents name TGT1.

| Compound | IC50 (nM) | Phase |
|---|---|---|
| VX-101 | 12.4 | 2 |
| VX-202 | 860 | 1 |

## Biology

- The mean effect is -0.24 across 1,169 cell lines.
  - About 18% of them are *dependent*.
- At least 200 papers mention TGT1.
`

test('an analyst checks a dossier, follows its figures, marks a finding and delivers it', async ({ app, scratch }) => {
  const { page } = app
  await app.go('Dossiers')
  await app.inspect('dossiers-empty')
  await app.button('New check…').click()
  await app.willOpen(scratch.write('tgt1.md', DOSSIER))
  await app.button('Import files…').click()
  await expect(page.getByText('1 chosen')).toBeVisible()
  await app.willOpen(scratch.write('fetched.json', EVIDENCE))
  await app.button('Use one file for all…').click()
  await expect(page.getByText('fetched.json, for every dossier.')).toBeVisible()
  await app.inspect('dossiers-new')
  await app.button('Check').click()

  const evidence = page.getByRole('complementary', { name: 'Evidence' })
  await expect(evidence.getByRole('row', { name: 'ic50_nm 12.4' })).toHaveAttribute('aria-current', 'true')
  await expect(page.getByText('<img src=x onerror=alert()>')).toBeVisible()
  await app.inspect('dossiers-finding')
  await app.button('1,169').click()
  await expect(evidence).toContainText('$.axes[1].records[0].cell_lines')
  await page.keyboard.press('n')
  await expect(evidence).toContainText('$.axes[1].records[0].dependent_fraction')
  await app.inspect('dossiers-trace')

  await page.keyboard.press('j')
  await page.keyboard.press('m')
  await page.getByLabel('Reason').fill('The assay was repeated')
  await page.keyboard.press('Enter')
  await expect(evidence).toContainText('Marked mistaken: The assay was repeated')
  await expect(page.getByText('Not rejected')).toBeVisible()

  await page.getByRole('tab', { name: 'Axes (5)' }).click()
  await page.getByLabel('State of patents').selectOption('failed')
  await app.inspect('dossiers-axes')
  await app.button('Check again with these states').click()
  await expect(app.button(/^Failed axis No patents/)).toBeVisible()
  await expect(app.button(/^Marked mistaken 860 nM/)).toBeVisible()

  await app.button('Deliver…').click()
  await app.willSave(scratch.path('out.md'))
  await app.button('Save…').click()
  await expect(page.getByText('Saved out.md')).toBeVisible()
  expect(readFileSync(scratch.path('out.md'), 'utf8')).toContain('| patents | Failed | unknown |')
})

test('the table of many dossiers filters by rule, and takes the workspace’s patterns', async ({ app, scratch }) => {
  const { page } = app
  const long = `${'Nothing of note is said in this paragraph.\n\n'.repeat(1600)}The lead is {{ name }}.`
  for (const [name, text] of Object.entries({
    flawed: DOSSIER,
    long,
    sound: 'DRAFT. VX-101 has an IC50 of 12.4 nM.',
  })) {
    scratch.write(`in/${name}.md`, text)
    scratch.write(`in/${name}.evidence.json`, EVIDENCE)
  }
  await scratch.cli('check', scratch.path('in'))
  await app.go('Dossiers')
  await app.button('Rules…').click()
  await page.getByLabel('Plumbing patterns').fill('draft')
  await app.inspect('dossiers-rules')
  await app.button('Save').click()
  await page.getByRole('row', { name: /flawed.md and 2 more/ }).click()
  await expect(page.getByText('2 of 3 dossiers are rejected')).toBeVisible()
  await app.inspect('dossiers-table')

  await app.button('Check again').click()
  await app.button('Plumbing 2').click()
  await expect(page.getByRole('row', { name: /\.md/ })).toHaveText([/long/, /sound/])
  await page.getByRole('row', { name: /long/ }).click()
  await expect(page.getByLabel('Part').locator(':checked')).toHaveText('Part 2 of 2')
  await expect(page.locator('mark.current')).toBeInViewport()
})
