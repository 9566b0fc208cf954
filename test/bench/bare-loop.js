// The most that this machine can ask of a server: 13 KB requests, 16 at a time, with nothing else done.
import { Agent, request } from 'node:http'

const [url, prompt] = process.argv.slice(2)
const agent = new Agent({ keepAlive: true })
const body = JSON.stringify({ messages: [{ role: 'user', content: prompt }] })
const post = () =>
  new Promise((resolve, reject) =>
    request(url, { method: 'POST', agent }, (response) => response.resume().on('end', resolve))
      .on('error', reject)
      .end(body),
  )

async function callsPerSecond(calls) {
  const start = performance.now()
  let left = calls
  await Promise.all(
    Array.from({ length: 16 }, async () => {
      while (left-- > 0) await post()
    }),
  )
  return calls / ((performance.now() - start) / 1000)
}

await callsPerSecond(3000)
console.log(await callsPerSecond(10_000))
agent.destroy()
