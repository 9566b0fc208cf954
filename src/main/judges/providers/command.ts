import { spawn } from 'node:child_process'
import { UserError } from '../../../shared/errors'
import { type Reply, replySchema } from '../../../shared/replies'
import { withoutKey } from '../endpoint'
import { Fault } from '../fault'
import { LONGEST_REPLY_BYTES } from '../http'
import type { Judge } from '../judge'

const STDERR_KEPT = 500

/** Spaces part the arguments, and quotes keep one together. Nothing else is special, backslashes included. */
export function splitCommand(line: string): [program: string, ...args: string[]] {
  const quoted = /"([^"]*)"|'([^']*)'/g
  if (/["']/.test(line.replace(quoted, ''))) throw new UserError(`A quote is never closed in the command ${line}`)
  const [program, ...args] = (line.match(/(?:"[^"]*"|'[^']*'|[^\s"'])+/g) ?? []).map((word) =>
    word.replace(quoted, '$1$2'),
  )
  if (!program) throw new UserError('Name a program after command:')
  return [program, ...args]
}

/** A program prints its reply, or a whole `Reply` where it has a status or token counts to report. */
function readOutput(text: string): Reply {
  let reply: Reply | undefined
  try {
    reply = replySchema.safeParse(JSON.parse(text)).data
  } catch {
    // Prose is a reply too.
  }
  if (reply?.status === 'failed') throw new Fault('passing', reply.text)
  return reply ?? { status: 'answered', text }
}

export function commandJudge(line: string, place: { cwd?: string; env: NodeJS.ProcessEnv }): Judge {
  const [program, ...args] = splitCommand(line)
  const env = { ...place.env, VOIRDIRE_PASSPHRASE: undefined }
  const keys = Object.entries(place.env).flatMap(([name, value]) => (/KEY|TOKEN|SECRET/i.test(name) ? [value] : []))
  // In a group of its own, it survives the Ctrl-C that pauses a run, and can be ended with all its children.
  const detached = process.platform !== 'win32'

  const run = (input: string, signal: AbortSignal): Promise<string> =>
    new Promise((resolve, reject) => {
      const child = spawn(program, args, { cwd: place.cwd, env, detached, windowsHide: true })
      function end(fault: Fault): void {
        reject(fault)
        try {
          if (child.pid) process.kill(detached ? -child.pid : child.pid, 'SIGKILL')
        } catch {
          // It has ended by itself.
        }
      }
      const onAbort = (): void => end(new Fault('passing', `${program} was stopped.`))
      signal.addEventListener('abort', onAbort)
      let stdout = ''
      let stderr = ''
      child.stdout.setEncoding('utf8').on('data', (text: string) => {
        stdout += text
        if (stdout.length > LONGEST_REPLY_BYTES) end(new Fault('invalid', `${program} printed over 16 MB.`))
      })
      child.stderr
        .setEncoding('utf8')
        .on('data', (text: string) => (stderr = keys.reduce<string>(withoutKey, stderr + text).slice(-STDERR_KEPT)))
      child.on('error', (error) => reject(new Fault('fatal', `${program} could not be started (${error.message}).`)))
      child.on('close', (code, killedBy) => {
        signal.removeEventListener('abort', onAbort)
        if (code === 0) resolve(stdout)
        else reject(new Fault('passing', `${program} ended with ${killedBy ?? `code ${code}`}. ${stderr}`.trim()))
      })
      // A program need not read its input.
      child.stdin.on('error', () => undefined).end(input)
    })

  return {
    ask: async ({ system, prompt, schema, subject }, signal) =>
      readOutput(await run(`${JSON.stringify({ system, prompt, schema, subject })}\n`, signal)),
  }
}
