import { EyeOff } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Button } from '../components/Button'
import { Dialog } from '../components/Dialog'
import { useQuery } from '../state/query'
import { navigate } from '../state/route'

const judgeBlind = (set: string): void => navigate('controls', { blind: set })

/** Lets the analyst judge a trial's pairs themselves, as long as the library still has them. */
export function JudgeBlind({ run }: { run: string }): ReactNode {
  const [isChoosing, setChoosing] = useState(false)
  const used = useQuery('trials.setup', { run }).data?.sets ?? []
  const known = useQuery('library.pairSets', { limit: 1000 }).data?.rows ?? []
  const sets = known.filter((set) => used.some(({ id }) => id === set.id))
  const [first, second] = sets
  if (!first) return null
  return (
    <>
      <Button
        icon={EyeOff}
        title="Judge the same pairs yourself, and see how far you agree"
        onClick={() => (second ? setChoosing(true) : judgeBlind(first.id))}
      >
        Judge blind{second && '…'}
      </Button>
      {isChoosing && (
        <Dialog title="Which set will you judge blind?" onClose={() => setChoosing(false)}>
          {sets.map(({ id, name }) => (
            <Button key={id} onClick={() => judgeBlind(id)}>
              <span className="truncate">{name}</span>
            </Button>
          ))}
        </Dialog>
      )}
    </>
  )
}
