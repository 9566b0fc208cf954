import type { ReactNode } from 'react'
import { Page } from '../components/Page'

export const RecordsScreen = (): ReactNode => <Page title="Records" />
