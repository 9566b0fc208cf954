export const recordCalls = {}
