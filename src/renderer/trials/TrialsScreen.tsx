import type { ReactNode } from 'react'
import { Page } from '../components/Page'

export const TrialsScreen = (): ReactNode => <Page title="Trials" />
