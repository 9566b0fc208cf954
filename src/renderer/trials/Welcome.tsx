import { FlaskConical, History, type LucideIcon, MessagesSquare, Play } from 'lucide-react'
import type { ReactNode } from 'react'
import { ErrorText } from '../components/Badge'
import { Button } from '../components/Button'
import { Scroll } from '../components/Page'
import { runSample } from '../library/sample'
import { useAction } from '../state/action'
import { navigate } from '../state/route'

const Job = ({
  icon: Icon,
  title,
  onClick,
  children,
}: {
  icon: LucideIcon
  title: string
  onClick: () => void
  children: ReactNode
}): ReactNode => (
  <button type="button" className="card" onClick={onClick}>
    <Icon aria-hidden />
    <strong>{title}</strong>
    <span className="muted">{children}</span>
  </button>
)

/** What a workspace with no trial opens on. */
export function Welcome({ onReplay }: { onReplay: () => void }): ReactNode {
  const sample = useAction(runSample)
  return (
    <Scroll label="Welcome" className="welcome stack loose">
      <div className="stack">
        <h2 className="title">Can your judge be believed?</h2>
        <p className="lede muted">
          A trial shows a model judge each pair of documents both ways round, and looks up every quote that it gives.
          You learn whether it reads content or position, and how much of its evidence exists.
        </p>
      </div>
      <div className="row loose">
        <Button variant="primary" icon={Play} busy={sample.busy} onClick={() => sample.run()}>
          Run the sample audit
        </Button>
        <span className="muted">Seven invented dossiers and a simulated judge. It needs no key and no network.</span>
      </div>
      <ErrorText error={sample.error} />
      <h3 className="own-work">Or start with your own</h3>
      <div className="columns level">
        <Job icon={History} title="Audit a recorded judge" onClick={onReplay}>
          You have its verdicts already. Bring the pairs and the log; no model is called.
        </Job>
        <Job icon={FlaskConical} title="Try a judge on hard controls" onClick={() => navigate('controls')}>
          Plant one plausible error in copies of your documents, and see whether it notices.
        </Job>
        <Job icon={MessagesSquare} title="Check a support bot" onClick={() => navigate('grounding')}>
          Tell answers that it made up from questions that its knowledge base cannot answer.
        </Job>
      </div>
    </Scroll>
  )
}
