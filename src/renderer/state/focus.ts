const pageTitle = (): HTMLElement | null => document.querySelector('.page-header h1')

/** Where the keyboard starts on a new page, and a screen reader learns which page it is. */
export const focusTitle = (): void => pageTitle()?.focus()

/** Gives an element the focus, unless the analyst has put it somewhere. */
export function offerFocus(element = pageTitle()): void {
  if (document.activeElement === document.body || document.activeElement === pageTitle()) element?.focus()
}
