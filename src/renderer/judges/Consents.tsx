import type { ReactNode } from 'react'
import { printable } from '../../shared/format'
import { DEEDS } from '../../shared/judge-wording'
import type { Consent } from '../../shared/judges'
import { Callout } from '../components/Badge'
import { Dialog } from '../components/Dialog'

const CONSEQUENCES: Record<Consent['to'], string> = {
  documents: 'That is another machine. Whoever runs it can read and keep what it is sent.',
  key: 'That server is on this machine.',
  command: 'It runs with your rights. Allow it only if you know what it does.',
}

export const ConsentNotes = ({ consents }: { consents: Consent[] }): ReactNode =>
  consents.map(({ to, target }) => (
    <Callout key={target} tone="amber">
      This will {DEEDS[to]} <code>{printable(target)}</code>
      <br />
      {CONSEQUENCES[to]} {target.startsWith('http:') && to === 'documents' && 'The connection is not encrypted. '}
      You are asked once in each workspace.
    </Callout>
  ))

interface Props {
  consents: Consent[]
  onSubmit: (agreed: true) => void
  onClose: () => void
}

export const ConsentDialog = ({ consents, onSubmit, onClose }: Props): ReactNode => (
  <Dialog title="Allow this judge?" onClose={onClose} submit={{ label: 'Allow', run: () => onSubmit(true) }}>
    <ConsentNotes consents={consents} />
  </Dialog>
)
