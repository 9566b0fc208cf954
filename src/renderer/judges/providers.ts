import { DEFAULT_URLS } from '../../shared/judge-spec'
import type { JudgeConfig, Provider } from '../../shared/judges'
import { call } from '../state/engine'

export const KINDS: Record<Provider['kind'], { label: string; address: string; hint: string }> = {
  ollama: {
    label: 'Ollama',
    address: DEFAULT_URLS.ollama!,
    hint: 'Called on its own API, where a long prompt is never cut short.',
  },
  openai: {
    label: 'Chat-completions server',
    address: 'http://127.0.0.1:8080/v1',
    hint: 'llama-server, vLLM, OpenAI and the like. The address usually ends in /v1.',
  },
  anthropic: { label: 'Anthropic', address: DEFAULT_URLS.anthropic!, hint: 'Live calls, or Message Batches.' },
  command: {
    label: 'Program',
    address: '',
    hint: 'It reads one request as JSON and prints its reply. There is no shell: give full paths, and quote any with spaces.',
  },
}

export const judgeAt = ({ kind, address }: Provider, model: string): JudgeConfig =>
  kind === 'command' ? { spec: `command:${address}` } : { spec: `${kind}:${model}`, baseUrl: address }

/** Tests the connection by asking for the models, and remembers them. */
export async function refreshModels({ name, kind, address }: Provider): Promise<Provider> {
  const models = kind === 'command' ? [] : await call('judges.models', { kind, baseUrl: address })
  return call('judges.saveProvider', { provider: { name, kind, address, models }, replaces: name })
}
