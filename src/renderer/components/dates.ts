const FORMAT = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' })

/** An ISO time as the analyst's clock and language would give it. */
export const localTime = (iso: string): string => FORMAT.format(new Date(iso))
