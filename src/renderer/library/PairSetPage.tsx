import { Download, EyeOff, Scale } from 'lucide-react'
import { type ReactNode } from 'react'
import { capitalise, count, words } from '../../shared/format'
import type { PairListing } from '../../shared/library'
import { SIDES } from '../../shared/pairs'
import { Badge } from '../components/Badge'
import { Button } from '../components/Button'
import { type Column } from '../components/DataTable'
import { Unavailable } from '../components/Empty'
import { Highlighted } from '../components/Highlighted'
import { Page, Scroll } from '../components/Page'
import { RenameDelete } from '../components/RenameDelete'
import { SearchTable } from '../components/SearchTable'
import { Facts } from '../components/Stat'
import { call } from '../state/engine'
import { saveFile } from '../state/files'
import { attempt } from '../state/notices'
import { useQuery } from '../state/query'
import { navigate, setParams, useParams } from '../state/route'

const PAIR: Column<PairListing> = { title: 'Pair', cell: ({ id }) => id }
const EXPECTED: Column<PairListing> = {
  title: 'Expected',
  width: '60px',
  cell: ({ expected }) => <span className="muted">{expected}</span>,
}

function PairPane({ set, id }: { set: string; id: string }): ReactNode {
  const { data: pair } = useQuery('library.pair', { set, id }, { keep: true })
  if (!pair) return null
  const { task, kind, criterion, source, expected, evidence } = pair
  return (
    <Scroll key={pair.id} label="Pair">
      <h2>{pair.id}</h2>
      <Facts
        facts={{
          Task: task && <span className="prose">{task}</span>,
          Expected: expected === 'tie' && 'A tie',
          Kind: kind && words(kind),
          Criterion: criterion,
          'Made from': source,
        }}
      />
      {evidence && (
        <details>
          <summary>Evidence</summary>
          <pre className="source-text">{evidence}</pre>
        </details>
      )}
      <div className="columns">
        {SIDES.map((side) => (
          <section key={side} className="card stack">
            <div className="row">
              <h3>{capitalise(side)}</h3>
              <span className="grow truncate muted">{pair[`${side}_author`]}</span>
              {expected === side && <Badge tone="blue">Expected to win</Badge>}
            </div>
            <Highlighted text={pair[side]} />
          </section>
        ))}
      </div>
    </Scroll>
  )
}

export function PairSetPage({ set, onBack }: { set: string; onBack: () => void }): ReactNode {
  const { pair } = useParams()
  const { data, error } = useQuery('library.pairSet', { set })
  const back = { label: 'Back to the library', go: onBack }
  if (!data) return <Unavailable what="set" error={error} />

  const save = (): Promise<boolean> =>
    saveFile(
      { title: 'Export pairs', name: `${data.name}.jsonl`, extensions: ['jsonl', 'json', 'csv', 'tsv'] },
      (path) => call('library.exportPairs', { set, path }),
    )
  const actions = (
    <>
      <RenameDelete
        name={data.name}
        consequence="The set leaves the library. Trials that used it keep their copy."
        rename={(name) => call('library.renamePairSet', { set, name })}
        remove={() => call('library.deletePairSet', { set }).then(onBack)}
      />
      <Button icon={Download} onClick={() => attempt(save)}>
        Export…
      </Button>
      <Button icon={EyeOff} onClick={() => navigate('controls', { blind: set })}>
        Judge blind
      </Button>
      <Button variant="primary" icon={Scale} onClick={() => navigate('trials', { new: set })}>
        Run a trial…
      </Button>
    </>
  )
  const subtitle = `${count(data.pairs, 'pair')} · ${count(data.controls, 'control')}`
  return (
    <Page title={data.name} subtitle={subtitle} back={back} actions={actions}>
      <div className="split pair-set">
        <div>
          <SearchTable
            label="Pairs"
            query="library.pairs"
            input={{ set }}
            columns={data.controls > 0 ? [PAIR, EXPECTED] : [PAIR]}
            selected={pair ?? null}
            onOpen={({ id }) => setParams({ pair: id })}
            searches="an id, or of a kind of control"
          />
        </div>
        <div>{pair && <PairPane set={set} id={pair} />}</div>
      </div>
    </Page>
  )
}
