import { navigate, useParams, useRoute } from '../state/route'

/** A filter is the tags that a row must all have, one to a line. */
export const splitTags = (filter: string): string[] => filter.split('\n').filter(Boolean)

export const useTags = (): string[] => splitTags(useParams().tags ?? '')

/** Opens the rows behind a number of the open run, as a step that Back undoes. */
export function showRows(tab: string, tags: string[]): void {
  const { screen, params } = useRoute.getState()
  navigate(screen, { run: params.run, tab, tags: tags.join('\n') })
}
