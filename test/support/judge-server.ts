import { createServer } from 'node:http'

/** An HTTP server on loopback. `handle(body, request, response)` returns JSON to send, or answers by itself. */
export async function startServer(handle) {
  const requests = []
  const server = createServer(async (request, response) => {
    const chunks = []
    try {
      for await (const chunk of request) chunks.push(chunk)
    } catch {
      return
    }
    const body = chunks.length > 0 ? JSON.parse(Buffer.concat(chunks).toString()) : undefined
    requests.push({ url: request.url, headers: request.headers, body })
    const reply = await handle(body, request, response)
    if (reply !== undefined) response.setHeader('content-type', 'application/json').end(JSON.stringify(reply))
  })
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    requests,
    close: () => server.close().closeAllConnections(),
  }
}

export const completion = (content, finish_reason = 'stop') => ({
  model: 'simulated-1',
  choices: [
    {
      index: 0,
      finish_reason,
      message: { role: 'assistant', content: typeof content === 'string' ? content : JSON.stringify(content) },
    },
  ],
  usage: { prompt_tokens: 100, completion_tokens: 20 },
})

/** A chat-completions server whose model is `judge(prompt, body)`. Anything but a completion is not found. */
export const startJudgeServer = (judge) =>
  startServer(async (body, request, response) =>
    request.url.endsWith('/chat/completions')
      ? completion(await judge(body.messages.at(-1).content, body))
      : void response.writeHead(404).end(),
  )

/** The text between one fence's markers in a prompt. */
export const fencedText = (prompt, name) =>
  prompt.match(new RegExp(`^(=+) BEGIN ${name} \\1\\n([^]*?)\\n\\1 END ${name} \\1$`, 'm'))?.[2]
