import type { ReactNode } from 'react'
import { Page } from '../components/Page'

export const JudgesScreen = (): ReactNode => <Page title="Judges" />
