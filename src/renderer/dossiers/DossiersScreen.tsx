import type { ReactNode } from 'react'
import { Page } from '../components/Page'

export const DossiersScreen = (): ReactNode => <Page title="Dossiers" />
