import { Camera, Search } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { count } from '../../shared/format'
import type { Fragment, ProfileInput, Snapshot } from '../../shared/search'
import { Callout, ErrorText } from '../components/Badge'
import { Button } from '../components/Button'
import { type Column } from '../components/DataTable'
import { localTime } from '../components/dates'
import { Empty } from '../components/Empty'
import { Scroll } from '../components/Page'
import { RenameDelete } from '../components/RenameDelete'
import { SearchTable } from '../components/SearchTable'
import { Facts } from '../components/Stat'
import { useAction } from '../state/action'
import { call } from '../state/engine'
import { useQuery } from '../state/query'
import { setParams, useParams } from '../state/route'
import { FragmentCard } from './FragmentCard'
import { ProfileFields } from './ProfileFields'

const COLUMNS: Column<Snapshot>[] = [
  {
    title: 'Snapshot',
    cell: ({ name, captured_at }) => (
      <>
        <div className="truncate">{name}</div>
        <div className="muted small">{localTime(captured_at)}</div>
      </>
    ),
  },
]

function SnapshotView({ snapshot: { id, ...snapshot } }: { snapshot: Snapshot }): ReactNode {
  const [query, setQuery] = useState('')
  const [profile, setProfile] = useState<ProfileInput>({})
  const [found, setFound] = useState<Fragment[]>()
  const search = useAction(async () =>
    setFound((await call('grounding.search', { query, snapshot: id, profile })).fragments),
  )
  return (
    <>
      <div className="toolbar">
        <h2 className="grow truncate">{snapshot.name}</h2>
        <RenameDelete
          name={snapshot.name}
          consequence="It can no longer be searched. Runs keep the fragments that they found in it."
          rename={(name) => call('snapshots.rename', { snapshot: id, name })}
          remove={() => call('snapshots.delete', { snapshot: id }).then(() => setParams({ snapshot: undefined }))}
        />
      </div>
      <Scroll label="The snapshot">
        <Facts
          facts={{
            Captured: `${localTime(snapshot.captured_at)}, ${snapshot.dated_by === 'analyst' ? 'as you stated' : 'at import'}`,
            Holds: `${count(snapshot.articles, 'article')} in ${count(snapshot.fragments, 'fragment')}`,
            'SHA-256': <span className="mono">{snapshot.hash}</span>,
          }}
        />
        <form
          className="card stack"
          onSubmit={(event) => {
            event.preventDefault()
            search.run()
          }}
        >
          <div className="row">
            <input
              className="grow"
              aria-label="Try a question"
              placeholder="Try a customer’s question"
              value={query}
              onChange={({ target }) => setQuery(target.value)}
            />
            <Button type="submit" icon={Search} busy={search.busy} disabled={!query.trim()}>
              Search
            </Button>
          </div>
          <ProfileFields
            profile={profile}
            scopes={snapshot.scopes}
            onChange={(change) => setProfile({ ...profile, ...change })}
          />
        </form>
        <ErrorText error={search.error} />
        {found?.length === 0 && (
          <Callout tone="amber">
            Nothing reaches the threshold. In a run, this question would be a gap in the base.
          </Callout>
        )}
        {found?.map((fragment, at) => (
          <FragmentCard key={at} place={at + 1} fragment={fragment} />
        ))}
      </Scroll>
    </>
  )
}

export function SnapshotsTab({ onNew }: { onNew: () => void }): ReactNode {
  const { snapshot: id } = useParams()
  const { data: all } = useQuery('snapshots.list', { limit: 1000 })
  const snapshot = all?.rows.find((row) => row.id === id)
  if (all?.total === 0) {
    return (
      <Empty
        icon={Camera}
        title="No snapshots yet"
        actions={
          <Button variant="primary" onClick={onNew}>
            Take a snapshot…
          </Button>
        }
      >
        Where the bot’s own search cannot be reached and its fragments were not logged, a snapshot of its knowledge base
        is searched instead.
      </Empty>
    )
  }
  return (
    <div className="split">
      <div>
        <SearchTable
          label="Snapshots"
          query="snapshots.list"
          columns={COLUMNS}
          rowHeight={48}
          selected={id ?? null}
          onOpen={(row) => setParams({ snapshot: row.id })}
          searches="a name"
          rowsKey={String(all?.total)}
        />
      </div>
      <div>{snapshot && <SnapshotView key={snapshot.id} snapshot={snapshot} />}</div>
    </div>
  )
}
