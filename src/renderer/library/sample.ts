import { startRun } from '../judges/start-run'
import { call } from '../state/engine'

/** Loads the invented sample, opens its trial and runs it. */
export async function runSample(): Promise<void> {
  const { trial, desk } = await call('sample.load', {})
  startRun({ id: trial, kind: 'trial' })
  await call('runs.work', { run: desk })
}
