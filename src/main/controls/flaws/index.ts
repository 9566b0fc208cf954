import type { FlawKind } from '../../../shared/control-kinds'
import type { Flaw } from '../../../shared/controls'
import type { Random } from '../../statistics/random'
import { fault, giveaway } from '../checks'
import type { Reading } from '../reading/reading'
import { caveatSites } from './caveat'
import { contradictionSites } from './contradiction'
import { directionSites } from './direction'
import { entitySites } from './entity'
import { failedFetchSites } from './failed-fetch'
import { figureSites, phaseOrDateSites } from './figure'
import { hedgeSites } from './hedge'
import { identifierSites } from './identifier'
import type { FindSites, Site } from './site'
import { spliceSites } from './splice'
import { unitSites } from './unit'

export const SITES: Record<FlawKind, FindSites> = {
  figure: figureSites,
  unit: unitSites,
  entity: entitySites,
  identifier: identifierSites,
  direction: directionSites,
  phase_or_date: phaseOrDateSites,
  hedge: hedgeSites,
  caveat: caveatSites,
  failed_fetch: failedFetchSites,
  splice: spliceSites,
  contradiction: contradictionSites,
}

/** A flaw at a site, if one fits there and passes the mechanical checks. */
export function plantAt(site: Site, kind: FlawKind, { source }: Reading, random: Random): Flaw | null {
  const planted = site.plant(random)
  const flaw = planted && { kind, ...planted }
  return flaw && !fault(flaw, source) && !giveaway(flaw, source) ? flaw : null
}
