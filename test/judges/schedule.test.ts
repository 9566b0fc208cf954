import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { Schedule } from '../../src/main/judges/work/schedule'

test('every missing call goes out once, within the horizon, in whatever order replies come', async () => {
  const scenario = fc.record({
    answered: fc.array(fc.boolean(), { maxLength: 60, size: 'max' }),
    runs: fc.integer({ min: 1, max: 4 }),
    slots: fc.integer({ min: 1, max: 9 }),
    waitsForCache: fc.boolean(),
    picks: fc.array(fc.nat(), { minLength: 60, maxLength: 60 }),
  })
  await fc.assert(
    fc.property(scenario, ({ answered, runs, slots, waitsForCache, picks }) => {
      const plan = answered.map((_, at) => ({
        at,
        key: `${at}`,
        repeats: at % runs ? `${at - (at % runs)}` : undefined,
      }))
      const missing = plan.filter(({ at }) => !answered[at])
      const schedule = new Schedule(plan, missing, { horizon: (first) => first + 1 + slots, waitsForCache })
      const back = [...answered]
      const inFlight = []
      const sent = []
      for (const pick of picks) {
        for (let call; inFlight.length < slots && (call = schedule.take());) {
          expect(call.at).toBeLessThanOrEqual(back.indexOf(false) + slots)
          if (waitsForCache && call.repeats) expect(back[call.repeats]).toBe(true)
          inFlight.push(call)
          sent.push(call)
        }
        for (const call of inFlight.splice(pick % inFlight.length, 1)) {
          back[call.at] = true
          schedule.close(call)
        }
      }
      expect(sent.toSorted((a, b) => a.at - b.at)).toEqual(missing)
    }),
    { seed: 1 },
  )
})
