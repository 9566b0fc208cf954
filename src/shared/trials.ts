export const trialCalls = {}
