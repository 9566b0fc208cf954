export const controlCalls = {}
