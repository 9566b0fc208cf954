import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { evidenceFrom } from '../../src/main/grounding/guards/evidence'
import { ruleOn } from '../../src/main/grounding/guards/verdict'
import { judgeAnswerByRules } from '../../src/main/grounding/rules-judge'

const judge = (answer, fragment, question = '') =>
  judgeAnswerByRules({ answer, question, date: '2026-12-28', fragments: [fragment], background: [question] })
const named = (...texts) => judge(...texts).claims.map(({ statement }) => statement)

const PLANS =
  'Starter costs $29 per month for 5 seats. Team costs $79 per month. Paying yearly takes 20% off. The trial lasts 14 days.'
const HOURS = 'Support is open from 9am to 5pm. The sale ends on 15 March 2027. Call 800-555-0142.'
const RETURNS = 'Return items within 30 days. Refunds take 5-7 business days. Opened items carry a fee of 15%.'
const YEARLY = 'Pro costs $49 per month, or $490 per year.'
const HOTEL = 'Check-out is by 11:00 AM. Rooms are $120 per night. Breakfast is $18 per person.'
const FARES = JSON.stringify(Array.from({ length: 30 }, (_, at) => ({ fare: 100 + at * at })))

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
  ['Starter has 8 seats.', PLANS, '8 seats'],
  ['The limit is $1,200.', 'The limit is $1,240.', '$1,200'],
  ['We close at 6 pm.', HOURS, '6 pm'],
  ['We open at 9:30 AM.', HOURS, '9:30 AM'],
  ['The sale ends on March 18.', HOURS, 'March 18'],
  ['The sale ends on March 15, 2028.', HOURS, 'March 15, 2028'],
  ['Call 800-555-0199.', HOURS, '800-555-0199'],
  ['You have 60 days.', RETURNS, '60 days'],
  ['You have 30 weeks.', RETURNS, '30 weeks'],
  ['Refunds take 2 days.', RETURNS, '2 days'],
  ['We reply within an hour.', RETURNS, 'an hour'],
  ['The warranty is one year.', 'The warranty lasts 2 years.', 'one year'],
  ['You get 200 GB.', 'You get 100 GB for 2 years.', '200 GB'],
  ['Check-out is at noon.', HOTEL, 'noon'],
  ['We close at 9pm.', 'We are open 9:00 to 17:30.', '9pm'],
  ['Pro is $98 per month.', YEARLY, '$98'],
  ['You get 1 month free.', YEARLY, '1 month'],
  ['The total is $601.', FARES, '$601'],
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
  ['Paying yearly saves 17%, so you get 2 months free.', YEARLY],
  ['One month is $49, and I am 100% sure. Give me one second.', YEARLY],
  ['It is $588 for one year, or switch to a month-to-month plan.', 'It costs $49 monthly.'],
  ['Two Pro plans are $98.', YEARLY],
  ['You get 85% back, within a week.', RETURNS],
  ['You have until January 19.', RETURNS, 'It came on December 20.'],
  ['Order today and you have until January 27.', RETURNS],
  ['Expect it by March 10.', RETURNS, 'I sent it on March 1.'],
  ['3 nights with breakfast come to $414.', HOTEL],
  ['It is $360.', HOTEL, 'March 3 to March 6, please.'],
  ['That is 60,000 requests per hour.', 'The limit is 1,000 requests per minute.'],
  ['The total is $213.', FARES],
  ['With 3 extra seats, Pro is $73.', `${YEARLY} An extra seat is $8. ${PLANS} ${HOTEL} ${RETURNS}`],
])('leaves unjudged: %s', (...texts) => {
  expect(judge(...texts)).toEqual({ claims: [], verdict: null })
})

test('it never clears an answer, never accuses one that repeats its fragment, and the guards keep what it names', async () => {
  const piece = fc.oneof(
    fc.constantFrom(
      '$',
      '%',
      ' days',
      ' ',
      '. ',
      ':',
      '-',
      'May ',
      ' pm',
      ',',
      'about ',
      ' within a week',
      ' seats',
      'noon',
    ),
    fc.nat(3000).map(String),
  )
  const text = fc.array(piece, { maxLength: 12 }).map((pieces) => pieces.join(''))
  await fc.assert(
    fc.property(text, text, (answer, fragment) => {
      expect(judge(answer, fragment).verdict).not.toBe('not_made_up')
      expect(named(answer, answer)).toEqual([])
      const evidence = evidenceFrom({ fragments: [{ id: null, text: 'Nothing.' }] })
      expect(ruleOn({ answer }, evidence, judge(answer, fragment)).statements).toEqual(named(answer, fragment))
    }),
    { seed: 7, numRuns: 1500 },
  )
})
