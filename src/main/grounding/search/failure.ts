import { messageOf } from '../../../shared/errors'
import type { Context } from '../../context'

/** Why a search failed. It is kept with the run, and a server's error may repeat the key that it was sent. */
export const failureOf = ({ env }: Context, error: unknown): string =>
  [env.VOIRDIRE_SEARCH_KEY, env.VOIRDIRE_EMBEDDINGS_KEY].reduce<string>(
    (message, key) => (key ? message.replaceAll(key, '[key]') : message),
    messageOf(error),
  )
