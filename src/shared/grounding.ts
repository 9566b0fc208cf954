export const groundingCalls = {}
