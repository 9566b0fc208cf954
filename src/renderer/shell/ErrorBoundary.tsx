import { Component, type ReactNode } from 'react'
import { messageOf } from '../../shared/errors'
import { Empty } from '../components/Empty'

interface Props {
  /** The error is forgotten when this changes. */
  resetOn: unknown
  children: ReactNode
}

interface State {
  message: string | null
  resetOn?: unknown
}

/** Keeps a fault in one screen from blanking the window. */
export class ErrorBoundary extends Component<Props, State> {
  override state: State = { message: null }

  static getDerivedStateFromError = (error: unknown): Partial<State> => ({ message: messageOf(error) })

  static getDerivedStateFromProps = ({ resetOn }: Props, state: State): State | null =>
    resetOn === state.resetOn ? null : { message: null, resetOn }

  override render(): ReactNode {
    const { message } = this.state
    if (message === null) return this.props.children
    return <Empty title="This screen could not be shown">{message}. Nothing in the workspace was changed.</Empty>
  }
}
