import { type ReactNode, useState } from 'react'
import { money, number } from '../../shared/format'
import { MOST_IN_FLIGHT, splitSpec } from '../../shared/judge-spec'
import { costAt, roughly } from '../../shared/judge-wording'
import type { Estimate, Price, Terms } from '../../shared/judges'
import { Dialog } from '../components/Dialog'
import { Choice } from '../components/Field'
import { OptionalNumber } from '../components/Optional'
import { Stat } from '../components/Stat'
import { call } from '../state/engine'
import { ConsentNotes } from './Consents'
import { PriceFields, wholePrice } from './PriceFields'

interface Props {
  estimate: Estimate
  onSubmit: (terms: Terms) => void
  onClose: () => void
}

/** What a run will take, where its documents go, and the limits to set on it. */
export function StartDialog({ estimate, onSubmit, onClose }: Props): ReactNode {
  const { judge, builtIn, calls, answered, tokens, mayStopEarly, consents } = estimate
  const [terms, setTerms] = useState(estimate.terms)
  const [typedPrice, setTypedPrice] = useState<Partial<Price>>(terms.price ?? {})
  const price = wholePrice(typedPrice)
  const change = (more: Terms): void => setTerms({ ...terms, ...more })
  const field = (name: Exclude<keyof Terms, 'price' | 'batch'>, placeholder: string) => ({
    placeholder,
    initial: terms[name] ?? undefined,
    onChange: (value: number | undefined) => change({ [name]: value ?? null }),
  })
  const { budgetCalls, budgetTokens, budgetCost } = estimate.terms
  const verb = answered > 0 ? 'Resume' : 'Start'

  async function start(): Promise<void> {
    if (judge && price) await call('judges.setPrice', { spec: judge.spec, price })
    onSubmit({ ...terms, price: price ?? null, budgetCost: price ? terms.budgetCost : null })
  }

  return (
    <Dialog
      title={judge ? `${verb} with ${judge.spec}` : verb}
      onClose={onClose}
      submit={{ label: consents.length > 0 ? `Allow and ${verb.toLowerCase()}` : verb, run: start }}
    >
      <ConsentNotes consents={consents} />
      {!builtIn && (
        <>
          <div className="stats">
            <Stat
              label={mayStopEarly ? 'Calls, at most' : 'Calls'}
              value={number(calls)}
              note={answered > 0 ? `after ${number(answered)} made` : mayStopEarly && 'it may stop early'}
            />
            <Stat
              label="Tokens, about"
              value={roughly(tokens.input + tokens.output)}
              note={`${roughly(tokens.output)} output`}
            />
            <Stat
              label={price ? 'Cost, about' : 'Cost'}
              value={price ? money(costAt(tokens, price)) : 'Unknown'}
              note={price ? 'before any discount' : 'no price given'}
            />
          </div>
          <details open={Boolean(budgetCalls ?? budgetTokens ?? budgetCost)}>
            <summary>Price, budget and pace</summary>
            <div className="stack">
              <PriceFields price={typedPrice} onChange={setTypedPrice} />
              <div className="columns">
                <OptionalNumber label="Budget in calls" {...field('budgetCalls', 'None')} />
                <OptionalNumber label="Budget in tokens" {...field('budgetTokens', 'None')} />
                <OptionalNumber
                  label="Budget in money"
                  min={0.01}
                  step="any"
                  disabled={!price}
                  {...field('budgetCost', 'None')}
                />
              </div>
              <div className="columns">
                <OptionalNumber label="Calls in flight" max={MOST_IN_FLIGHT} {...field('concurrency', 'Automatic')} />
                <OptionalNumber label="Time-out in seconds" {...field('timeoutSeconds', 'Automatic')} />
              </div>
            </div>
          </details>
          {judge && splitSpec(judge.spec).kind === 'anthropic' && (
            <Choice checked={terms.batch ?? false} onChange={(batch) => change({ batch })}>
              Use Message Batches. They cost half, take up to a day and buy every call. You can quit meanwhile.
            </Choice>
          )}
        </>
      )}
    </Dialog>
  )
}
