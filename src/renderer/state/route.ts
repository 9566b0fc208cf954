import { useEffect } from 'react'
import { create } from 'zustand'
import type { ScreenName } from '../../shared/bridge'
import type { RunKindName, RunSummary } from '../../shared/runs'

export type Params = Record<string, string | undefined>

interface Route {
  screen: ScreenName
  params: Params
}

const MOST_STEPS_BACK = 50

export const useRoute = create<Route & { trail: Route[] }>(() => ({ screen: 'trials', params: {}, trail: [] }))

export const useParams = (): Params => useRoute((route) => route.params)

export function navigate(screen: ScreenName, params: Params = {}): void {
  useRoute.setState(({ trail, ...from }) => ({ screen, params, trail: [...trail.slice(-MOST_STEPS_BACK), from] }))
}

/** Changes the selection or filter of the current page, which going back to it will restore. */
export const setParams = (change: Params): void =>
  useRoute.setState(({ params }) => ({ params: { ...params, ...change } }))

/** The `new` parameter, which opens a set-up dialog. It is used up, so that going back does not open it again. */
export function useNewParam(): string | undefined {
  useEffect(() => setParams({ new: undefined }), [])
  return useParams().new
}

export const goBack = (): void => useRoute.setState(({ trail }) => ({ ...trail.at(-1), trail: trail.slice(0, -1) }))

export const RUN_SCREENS: Record<RunKindName, ScreenName> = {
  trial: 'trials',
  check: 'dossiers',
  grounding: 'grounding',
}

export const openRun = ({ id, kind }: Pick<RunSummary, 'id' | 'kind'>): void => navigate(RUN_SCREENS[kind], { run: id })
