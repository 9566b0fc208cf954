export const dossierCalls = {}
