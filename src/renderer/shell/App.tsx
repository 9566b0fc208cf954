import {
  Archive,
  FileSearch,
  FlaskConical,
  FolderCog,
  Gavel,
  Library,
  type LucideIcon,
  MessagesSquare,
  Scale,
} from 'lucide-react'
import type { ComponentType, ReactNode } from 'react'
import { SCREEN_NAMES, type ScreenName } from '../../shared/bridge'
import { capitalise } from '../../shared/format'
import { LIMIT_LINE } from '../../shared/outcome'
import { ControlsScreen } from '../controls/ControlsScreen'
import { DossiersScreen } from '../dossiers/DossiersScreen'
import { GroundingScreen } from '../grounding/GroundingScreen'
import { JudgesScreen } from '../judges/JudgesScreen'
import { LibraryScreen } from '../library/LibraryScreen'
import { RecordsScreen } from '../records/RecordsScreen'
import { navigate, useRoute } from '../state/route'
import { TrialsScreen } from '../trials/TrialsScreen'
import { WorkspaceScreen } from '../workspace/WorkspaceScreen'
import { ErrorBoundary } from './ErrorBoundary'
import { Notices } from './Notices'
import './shell.css'

const SCREENS: Record<ScreenName, { Icon: LucideIcon; Screen: ComponentType }> = {
  library: { Icon: Library, Screen: LibraryScreen },
  controls: { Icon: FlaskConical, Screen: ControlsScreen },
  trials: { Icon: Scale, Screen: TrialsScreen },
  dossiers: { Icon: FileSearch, Screen: DossiersScreen },
  grounding: { Icon: MessagesSquare, Screen: GroundingScreen },
  records: { Icon: Archive, Screen: RecordsScreen },
  judges: { Icon: Gavel, Screen: JudgesScreen },
  workspace: { Icon: FolderCog, Screen: WorkspaceScreen },
}

export function App(): ReactNode {
  const current = useRoute((route) => route.screen)
  const steps = useRoute((route) => route.trail)
  const { Screen } = SCREENS[current]
  return (
    <div className="app">
      <nav className="sidebar" aria-label="Screens">
        <div className="brand">Voir Dire</div>
        {SCREEN_NAMES.map((name) => {
          const { Icon } = SCREENS[name]
          return (
            <button
              key={name}
              className={`nav-${name}`}
              aria-current={name === current ? 'page' : undefined}
              onClick={() => navigate(name)}
            >
              <Icon aria-hidden />
              {capitalise(name)}
            </button>
          )
        })}
      </nav>
      <main>
        <ErrorBoundary resetOn={steps}>
          <Screen />
        </ErrorBoundary>
      </main>
      <footer>{LIMIT_LINE}</footer>
      <Notices />
    </div>
  )
}
