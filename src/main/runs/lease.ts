/** Whether the process that took a run is still alive. */
export function isWorking(worker: string | null): boolean {
  if (worker === null) return false
  try {
    return process.kill(Number(worker), 0)
  } catch {
    return false
  }
}
