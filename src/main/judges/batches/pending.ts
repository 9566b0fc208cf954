import { count } from '../../../shared/format'
import type { Job } from '../work/job'

/** A Message Batch that was sent, or may have been, and has not been collected. */
export interface PendingBatch {
  position: number
  /** Null where the service's answer to the sending never came. */
  id: string | null
  sentAt: string
  keys: string[]
}

export const pendingBatches = ({ context, run }: Job): PendingBatch[] =>
  context.workspace
    .all<Omit<PendingBatch, 'keys'> & { keys: string }>(
      'SELECT position, id, sent_at AS sentAt, keys FROM batches WHERE run = ? ORDER BY position',
      run,
    )
    .map((batch) => ({ ...batch, keys: JSON.parse(batch.keys) as string[] }))

export const batchedKeys = (job: Job): Set<string> => new Set(pendingBatches(job).flatMap(({ keys }) => keys))

export function waitingOn(job: Job): string | null {
  const { size } = batchedKeys(job)
  return size === 0 ? null : `Waiting for ${count(size, 'call')} in Anthropic’s batches, which can take up to a day.`
}
