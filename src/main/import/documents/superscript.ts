const FLAT = '0123456789+-−–,'
const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻˒'

/** Raised digits must stay raised: flattened, 10⁶ would read as 106. Raised letters, as in 1st, are left. */
export const superscript = (text: string): string =>
  /^[\d\s+−–,-]+$/.test(text) ? text.replace(/\S/g, (character) => RAISED[FLAT.indexOf(character)]!) : text
