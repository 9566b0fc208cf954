import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { expect, vi } from 'vitest'
import { startServer } from '../support/judge-server'
import { ROOT } from '../support/paths'
import { makeScratch } from '../support/scratch'

/** Starts a model server on loopback, with a home of its own that holds the noise model. */
async function start(program, configure, readyPath) {
  const scratch = makeScratch()
  execFileSync(process.execPath, [join(ROOT, 'test/support/make-noise-model.mjs'), scratch.path('noise.gguf')])
  const placeholder = await startServer(() => ({}))
  placeholder.close()
  const { url } = placeholder
  const { args, env: own } = configure(new URL(url), scratch.path('noise.gguf'))
  const env = { PATH: process.env.PATH, HOME: scratch.folder, ...own }
  const child = spawn(program, args, { env, stdio: 'ignore' })
  const exited = once(child, 'exit')
  const stop = async () => {
    child.kill()
    await exited
    scratch.remove()
  }
  try {
    await vi.waitFor(async () => expect((await fetch(url + readyPath)).ok).toBe(true), {
      timeout: 60_000,
      interval: 200,
    })
  } catch (error) {
    await stop()
    throw error
  }
  return { url, scratch, env, stop }
}

export const startLlamaServer = (context, ...flags) =>
  start(
    'llama-server',
    ({ hostname, port }, model) => ({
      args: [
        '-m',
        model,
        '--host',
        hostname,
        '--port',
        port,
        '--chat-template',
        'chatml',
        '--alias',
        'noise',
        '--offline',
        '-c',
        `${context}`,
        '-np',
        '1',
        '-t',
        '1',
        ...flags,
      ],
    }),
    '/health',
  )

/** Its cloud is off, and its one model is made from a local file, so it contacts nothing. */
export async function startOllama() {
  const server = await start(
    'ollama',
    ({ host }) => ({ args: ['serve'], env: { OLLAMA_HOST: host, OLLAMA_NO_CLOUD: '1', OLLAMA_NOPRUNE: '1' } }),
    '/api/version',
  )
  const modelfile = server.scratch.write(
    'Modelfile',
    'FROM ./noise.gguf\nTEMPLATE "{{ .System }} {{ .Prompt }}"\nPARAMETER num_thread 1\n',
  )
  execFileSync('ollama', ['create', 'noise', '-f', modelfile], { env: server.env, stdio: 'ignore' })
  return server
}
