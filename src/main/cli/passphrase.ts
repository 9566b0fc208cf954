import { createInterface } from 'node:readline/promises'
import { UserError } from '../../shared/errors'

async function ask(prompt: string): Promise<string> {
  // With no output, nothing that is typed is shown.
  const lines = createInterface({ input: process.stdin, terminal: true })
  process.stderr.write(prompt)
  try {
    return await lines.question('')
  } catch {
    throw new UserError('No passphrase was given.')
  } finally {
    lines.close()
    process.stderr.write('\n')
  }
}

/** Never from an argument, which other users of the machine could read. */
export async function readPassphrase({ twice = false } = {}): Promise<string> {
  const given = process.env.VOIRDIRE_PASSPHRASE
  if (given) return given
  if (!process.stdin.isTTY) throw new UserError('A passphrase is needed. Set VOIRDIRE_PASSPHRASE, or use a terminal.')
  const passphrase = await ask('Passphrase: ')
  if (twice && passphrase !== (await ask('The same again: '))) throw new UserError('The two passphrases differ.')
  return passphrase
}
