import type { ReactNode } from 'react'
import { Page } from '../components/Page'

export const GroundingScreen = (): ReactNode => <Page title="Grounding" />
