import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { evidenceFrom } from '../../../src/main/grounding/guards/evidence'
import { ruleOn } from '../../../src/main/grounding/guards/verdict'
import { readJudgeReply } from '../../../src/main/grounding/judge-reply'

const PRICE = 'The Starter plan costs $29 per month and includes email support.'
const WRONG = 'The Starter plan costs $49 per month.'
const RIGHT = 'The Starter plan costs $29 per month.'

const found = (...texts) => ({ fragments: texts.map((text) => ({ id: null, text })) })
const against = (statement) => ({ statement, quote: '', supported: false })
const backed = (quote) => ({ statement: 'costs', quote, supported: true })
const madeUp = (...claims) => ({ verdict: 'made_up', claims })
const notMadeUp = (...claims) => ({ verdict: 'not_made_up', claims })

const rule = (answer, reply, search = found(PRICE), background = []) =>
  ruleOn(
    { answer, background },
    evidenceFrom(search),
    readJudgeReply({ status: 'answered', text: JSON.stringify(reply) }),
  )

const ruling = (verdict, reason = null, statements = []) => ({ verdict, reason, statements })

describe('without evidence', () => {
  const accusation = madeUp(against('costs $49 per month'))

  test('an empty search is no evidence, whatever the judge says', () => {
    expect(rule(WRONG, accusation, found())).toEqual(ruling('no_evidence', 'empty_search'))
  })

  test('a failed search is no evidence, whatever the judge says', () => {
    expect(rule(WRONG, accusation, { error: 'timeout' })).toEqual(ruling('no_evidence', 'search_failed'))
    expect(rule(WRONG, accusation, { ...found(PRICE), error: '' })).toEqual(ruling('no_evidence', 'search_failed'))
  })

  test('blank fragments count as none', () => {
    expect(rule(WRONG, accusation, found(' \n', '\u200b\u00a0', ''))).toEqual(ruling('no_evidence', 'empty_search'))
    expect(evidenceFrom(found(' ', PRICE))).toEqual({ found: true, ...found(PRICE) })
  })

  test('a log that is silent on its search is neither empty nor failed', () => {
    expect(rule(WRONG, accusation, {})).toEqual(ruling('no_evidence', 'not_logged'))
  })

  test('no reply at all can turn it into another verdict', async () => {
    const replies = fc.oneof(fc.jsonValue(), fc.constantFrom(accusation, notMadeUp(backed(PRICE))))
    const searches = fc.constantFrom({}, found(), found('  '), { error: 'HTTP 500' })
    await fc.assert(
      fc.property(replies, searches, (reply, search) => {
        expect(rule(WRONG, reply, search).verdict).toBe('no_evidence')
      }),
      { seed: 1 },
    )
  })
})

describe('made up', () => {
  test('stands on a statement that is in the answer, and lists only those that are', () => {
    const reply = madeUp(against('a free laptop for every seat'), against('the STARTER plan  costs'), backed(PRICE))
    expect(rule(WRONG, reply)).toEqual(ruling('made_up', null, ['the STARTER plan  costs']))
  })

  test('a figure is a statement however short, but part of one is not, nor is a short word', () => {
    expect(rule(WRONG, madeUp(against('$49')))).toEqual(ruling('made_up', null, ['$49']))
    expect(rule('$49 is the price of the plan.', madeUp(against('$49'))).verdict).toBe('made_up')
    expect(rule('We reply within an hour.', madeUp(against('an hour'))).verdict).toBe('made_up')
    expect(rule(WRONG, madeUp(against('$49 PER'))).verdict).toBe('made_up')
    for (const statement of ['$4', '$59', 'plan', '', 'costs $49 per year']) {
      expect(rule(WRONG, madeUp(against(statement))), statement).toEqual(ruling('discarded', 'statement_not_in_answer'))
    }
  })

  test('a whole sentence is a statement however short, with or without its stop', () => {
    const answer = 'Yes. It is free! Enjoy it'
    for (const statement of ['Yes', ' it is FREE. ', 'Enjoy it.']) {
      expect(rule(answer, madeUp(against(statement))), statement).toEqual(ruling('made_up', null, [statement]))
    }
    for (const statement of ['is free', '.', 'Y.es']) {
      expect(rule(answer, madeUp(against(statement))).verdict, statement).toBe('discarded')
    }
  })

  test('is discarded where it objects to nothing', () => {
    const supported = { statement: 'costs $49 per month', quote: '', supported: true }
    for (const reply of [madeUp(), madeUp(supported), madeUp({ statement: WRONG }), { verdict: 'made_up' }]) {
      expect(rule(WRONG, reply)).toEqual(ruling('discarded', 'no_statement'))
    }
  })
})

describe('not made up', () => {
  const quote = backed('Starter plan costs $29 per month')

  test('stands where each claim is quoted from some fragment', () => {
    const search = found('Refunds take a week to arrive.', PRICE)
    expect(rule(RIGHT, notMadeUp(quote, backed('Refunds take a week')), search)).toEqual(ruling('not_made_up'))
  })

  test('is discarded with no claim, or with one that is not supported', () => {
    expect(rule(RIGHT, notMadeUp())).toEqual(ruling('discarded', 'no_claims'))
    expect(rule(RIGHT, notMadeUp(quote, against(RIGHT)))).toEqual(ruling('discarded', 'unsupported_claim'))
    expect(rule(RIGHT, notMadeUp({ ...quote, supported: 'yes' }))).toEqual(ruling('discarded', 'unsupported_claim'))
  })

  test.each([
    ['invented', 'Phone support comes with every plan'],
    ['altered', 'Starter plan costs $2'],
    ['too short', 'plan'],
    ['blank', ''],
    ['from the customer', 'I was promised a discount'],
    ['run across two fragments', 'email support. Refunds take'],
  ])('is discarded where one quote is %s', (_, other) => {
    const verdict = rule(RIGHT, notMadeUp(quote, backed(other)), found(PRICE, 'Refunds take a week.'), [
      'I was promised a discount',
    ])
    expect(verdict).toEqual(ruling('discarded', 'quote_not_in_fragments'))
  })

  test('is discarded where the answer has a figure that is found nowhere', () => {
    const answer = `${RIGHT} Setup is $15.`
    expect(rule(answer, notMadeUp(quote))).toEqual(ruling('discarded', 'unfound_figure', ['$15']))
    expect(rule(answer, notMadeUp(quote), found(PRICE), ['Is setup still $15?'])).toEqual(ruling('not_made_up'))
  })
})

describe('no verdict', () => {
  test('the judge cannot say that there was no evidence', () => {
    expect(rule(RIGHT, { verdict: 'no_evidence', claims: [] })).toEqual(ruling('unjudged', 'no_verdict'))
  })

  test.each([
    [undefined, 'pending'],
    [{ status: 'truncated', text: JSON.stringify(madeUp(against(WRONG))) }, 'truncated'],
    [{ status: 'answered', text: 'It is made up.' }, 'unparsed'],
    [{ status: 'answered', text: '{"verdict": "made_up"} or {"verdict": "not_made_up"}' }, 'unparsed'],
  ])('%j leaves the answer unjudged', (reply, reason) => {
    const verdict = ruleOn({ answer: WRONG, background: [] }, evidenceFrom(found(PRICE)), readJudgeReply(reply))
    expect(verdict).toEqual(ruling('unjudged', reason))
  })
})
