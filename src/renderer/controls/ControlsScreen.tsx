import type { ReactNode } from 'react'
import { Page } from '../components/Page'

export const ControlsScreen = (): ReactNode => <Page title="Controls" />
