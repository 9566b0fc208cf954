import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { judgeAnswerByRules } from '../../src/main/grounding/rules-judge'

const judge = (answer, fragment, ...background) => judgeAnswerByRules({ answer, fragments: [fragment], background })
const named = (...texts) => judge(...texts).claims.map(({ statement }) => statement)

const PLANS =
  'Starter costs $29 per month for 5 seats. Team costs $79 per month. Paying yearly takes 20% off. The trial lasts 14 days.'
const HOURS = 'Support is open from 9am to 5pm. The sale ends on 15 March 2027. Call 800-555-0142.'

test.each([
  ['Starter costs $49 per month.', PLANS, '$49'],
  ['Starter costs €29 per month.', PLANS, '€29'],
  ['Starter costs $29.99 per month.', PLANS, '$29.99'],
  ['Starter costs $14 per month.', PLANS, '$14'],
  ['A seat costs $5.', 'Starter has 5 seats.', '$5'],
  ['The trial lasts up to 21 days.', PLANS, '21 days'],
  ['The trial lasts three weeks.', PLANS, 'three weeks'],
  ['Refunds take 1 week.', 'Refunds take 10 days.', '1 week'],
  ['Paying yearly takes 25% off.', PLANS, '25%'],
  ['Starter has 8 seats.', PLANS, '8'],
  ['The limit is $1,200.', 'The limit is $1,240.', '$1,200'],
  ['We close at 6 pm.', HOURS, '6 pm'],
  ['We open at 9:30 AM.', HOURS, '9:30 AM'],
  ['The sale ends on March 18.', HOURS, 'March 18'],
  ['The sale ends on March 15, 2028.', HOURS, 'March 15, 2028'],
  ['Call 800-555-0199.', HOURS, '800-555-0199'],
])('names the invention in: %s', (answer, fragment, figure) => {
  expect(named(answer, fragment)).toEqual([figure])
})

test.each([
  ['Starter is 29 dollars, or $29.00, a month.', PLANS],
  ['The trial lasts two weeks.', PLANS],
  ['A year of Starter is $348.', PLANS],
  ['Paid yearly it is $278.40.', PLANS],
  ['With the discount it is $23.20.', PLANS],
  ['Team is $50 more.', PLANS],
  ['Six months of Starter would be $174.', PLANS],
  ['With 3 extra seats it is $53.', 'It costs $29. Each extra seat is $8.'],
  ['Both together are $108.', PLANS],
  ['That is $5.80 a seat.', PLANS],
  ['For 3 teams it is $237, which is $2,844 a year.', PLANS, 'We have 3 teams.'],
  ['For a year that is $348.', 'It costs $29 monthly.'],
  ['You save $58 a year.', 'It costs $29 monthly, or $290 yearly.'],
  ['We are open 09:00–17:00, so for 8 hours.', HOURS],
  ['We are open from 9 am to 5 pm.', 'Hours: 9-5 on weekdays.'],
  ['The sale ends on March 15th (2027-03-15).', HOURS],
  ['Ring (800) 555-0142.', HOURS],
  ['Your trial ends on January 17.', PLANS, 'I signed up on January 3.'],
  ['It leaves at 3:00 PM on May 20, for $121.', '{"departs": "2024-05-20T15:00:00", "price": 121}'],
  ['I used the card ending in 1486.', '{"payment": "credit_card_4421486"}'],
  ['Your order 55821 of $64 is on its way.', PLANS, 'Where is order 55821? I paid $64.'],
  ['There are two ways:\n1. Open Settings.\n2. Choose Billing.', PLANS],
  ['Do this: 1. Open Settings. 2. Choose Billing. 3. Save.', PLANS],
])('leaves unjudged: %s', (...texts) => {
  expect(judge(...texts)).toEqual({ claims: [], verdict: null })
})

test('it never clears an answer, and never accuses one that repeats its fragment', async () => {
  const piece = fc.oneof(
    fc.constantFrom('$', '%', ' days', ' ', '. ', ':', '-', 'May ', ' pm', ',', 'about '),
    fc.nat(3000).map(String),
  )
  const text = fc.array(piece, { maxLength: 12 }).map((pieces) => pieces.join(''))
  await fc.assert(
    fc.property(text, text, (answer, fragment) => {
      expect(judge(answer, fragment).verdict).not.toBe('not_made_up')
      expect(named(answer, answer)).toEqual([])
    }),
    { seed: 7, numRuns: 500 },
  )
})
