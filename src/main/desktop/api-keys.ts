import { safeStorage } from 'electron'
import type { KeyPlace } from '../../shared/host'
import { readAppState, updateAppState } from '../locations'

/** Without a keyring, Linux "encrypts" with a password that everyone knows. */
const hasKeyring = (): boolean =>
  safeStorage.isEncryptionAvailable() &&
  !(process.platform === 'linux' && safeStorage.getSelectedStorageBackend() === 'basic_text')

/** The keys entered in the app, by origin. They are saved only under the system keyring, and never go back to the window. */
export class ApiKeys {
  readonly #plain = new Map<string, string>()
  readonly #sealed = new Map(Object.entries(readAppState().sealedKeys ?? {}))

  set(origin: string, key: string | null): void {
    this.#plain.delete(origin)
    this.#sealed.delete(origin)
    if (key) this.#plain.set(origin, key)
    if (key && hasKeyring()) this.#sealed.set(origin, safeStorage.encryptString(key).toString('base64'))
    updateAppState({ sealedKeys: Object.fromEntries(this.#sealed) })
  }

  places(): Record<string, KeyPlace> {
    const origins = Object.keys(this.all())
    return Object.fromEntries(origins.map((origin) => [origin, this.#sealed.has(origin) ? 'keyring' : 'memory']))
  }

  all(): Record<string, string> {
    for (const [origin, sealed] of this.#sealed) {
      try {
        if (!this.#plain.has(origin)) this.#plain.set(origin, safeStorage.decryptString(Buffer.from(sealed, 'base64')))
      } catch {
        // The keyring is locked, or is another one. The provider then shows as having no key.
      }
    }
    return Object.fromEntries(this.#plain)
  }
}
