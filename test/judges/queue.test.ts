import { expect, onTestFinished, test, vi } from 'vitest'
import { JudgeQueue } from '../../src/main/judges/queue'

test('a first call that stalls is tried again once others have shown how long an answer takes', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] })
  onTestFinished(() => void vi.useRealTimers())
  const signals = []
  const ask = async (_, signal) => {
    if (signals.push(signal) === 1) await new Promise((_resolve, reject) => signal.addEventListener('abort', reject))
    return { status: 'answered', text: '' }
  }
  const queue = new JudgeQueue({ ask }, { concurrency: 8 })
  const [first, ...others] = Array.from({ length: 6 }, () => queue.ask({}))
  await Promise.all(others)
  await vi.advanceTimersByTimeAsync(19_000)
  expect(signals[0].aborted).toBe(false)
  await vi.advanceTimersByTimeAsync(2000)
  expect(signals[0].aborted).toBe(true)
  expect(await first).toMatchObject({ status: 'answered' })
})
