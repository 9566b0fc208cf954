import type { ReactNode } from 'react'
import { Page } from '../components/Page'

export const LibraryScreen = (): ReactNode => <Page title="Library" />
