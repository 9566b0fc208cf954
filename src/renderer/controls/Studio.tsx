import { Download, EyeOff, Redo2, Scale, Undo2 } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import type { Draft } from '../../shared/controls'
import { count } from '../../shared/format'
import { Button, HotkeyButton, IconButton } from '../components/Button'
import { Unavailable } from '../components/Empty'
import { Page } from '../components/Page'
import { RenameDelete } from '../components/RenameDelete'
import { PageTabs } from '../components/Tabs'
import { call } from '../state/engine'
import { saveFile } from '../state/files'
import { useHotkeys } from '../state/hotkeys'
import { attempt } from '../state/notices'
import { useQuery } from '../state/query'
import { navigate, useParams } from '../state/route'
import { ByHand } from './ByHand'
import { DifficultyGauge } from './DifficultyGauge'
import { GenerateDialog } from './GenerateDialog'
import { versionLabel } from './labels'
import { Makeup } from './Makeup'
import { ProposeDialog } from './ProposeDialog'
import { Review } from './Review'

const TABS = [
  ['review', 'Review'],
  ['write', 'Write by hand'],
  ['makeup', 'Documents and kinds'],
] as const

function Actions({ draft: { id: draft, name, controls, undo, redo } }: { draft: Draft }): ReactNode {
  const retrace = (step: 'undo' | 'redo') => (): void => attempt(() => call(`controls.${step}`, { draft }))
  useHotkeys({ 'mod+z': retrace('undo'), 'mod+Z': retrace('redo'), 'mod+y': retrace('redo') })
  const frozen = async (): Promise<string> => (await call('controls.freeze', { draft })).id
  const exportPairs = (): Promise<boolean> =>
    saveFile(
      { title: 'Export the pairs', name: `${name}.jsonl`, extensions: ['jsonl', 'json', 'csv', 'tsv'] },
      (path) => call('controls.export', { draft, path }),
    )
  const empty = controls === 0
  return (
    <>
      <IconButton icon={Undo2} label={`Undo ${undo ?? ''}`.trim()} disabled={!undo} onClick={retrace('undo')} />
      <IconButton icon={Redo2} label={`Redo ${redo ?? ''}`.trim()} disabled={!redo} onClick={retrace('redo')} />
      <RenameDelete
        name={name}
        consequence="The draft and its edits are removed for good. Its frozen versions stay in the library, and their trials are untouched."
        rename={(to) => call('controls.rename', { draft, name: to })}
        remove={() => call('controls.delete', { draft }).then(() => navigate('controls'))}
      />
      <IconButton icon={Download} label="Export the pairs" disabled={empty} onClick={() => attempt(exportPairs)} />
      <Button
        icon={EyeOff}
        disabled={empty}
        onClick={() => attempt(async () => navigate('controls', { blind: await frozen() }))}
      >
        Judge blind
      </Button>
      <Button
        variant="primary"
        icon={Scale}
        disabled={empty}
        onClick={() => attempt(async () => navigate('trials', { new: await frozen() }))}
      >
        Run a trial…
      </Button>
    </>
  )
}

export function Studio({ id }: { id: string }): ReactNode {
  const { data: draft, error } = useQuery('controls.draft', { draft: id })
  const { tab = 'review' } = useParams()
  const [dialog, setDialog] = useState<'generate' | 'propose' | null>(null)
  const generate = (): void => setDialog('generate')
  const close = (): void => setDialog(null)
  if (!draft) return <Unavailable what="set" error={error} />
  return (
    <Page
      title={draft.name}
      subtitle={`${count(draft.controls, 'control')} · ${versionLabel(draft)}`}
      back={{ label: 'Back to controls', go: () => navigate('controls') }}
      actions={<Actions draft={draft} />}
    >
      <div className="split studio">
        <div>
          <div className="studio-bar">
            <PageTabs label="Studio" tabs={TABS} value={tab} />
            <Button variant="quiet" onClick={() => setDialog('propose')}>
              Ask a model…
            </Button>
            <HotkeyButton hotkey="G" onClick={generate}>
              Generate…
            </HotkeyButton>
          </div>
          {tab === 'review' && <Review draft={draft} onGenerate={generate} />}
          {tab === 'write' && <ByHand draft={draft} />}
          {tab === 'makeup' && <Makeup draft={draft} />}
        </div>
        <DifficultyGauge draft={id} />
      </div>
      {dialog === 'generate' && <GenerateDialog draft={draft} onClose={close} />}
      {dialog === 'propose' && <ProposeDialog draft={draft} onClose={close} />}
    </Page>
  )
}
