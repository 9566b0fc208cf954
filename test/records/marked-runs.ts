import { startJudgeServer } from '../support/judge-server'

/**
 * One finished run of each kind, in which every field that a user or a model can write holds `mark`, and every file
 * is named with `name`. Each has discarded quotes, findings, gaps and rulings, so that every part of a report is drawn.
 */
export async function markedRuns(who, mark, name) {
  const { call } = who
  const sentence = (n) => `${mark} reaches ${n} nM in the assay of ${mark}, and it is selective.`

  const pairs = [1, 2, 3].map((n) => ({
    id: `${mark}-${n}`,
    left: sentence(10 + n),
    right: sentence(20 + n),
    task: mark,
    evidence: mark,
    left_author: mark,
    ...(n > 1 && { expected: 'left', kind: mark, source: mark }),
  }))
  const quotes = [sentence(11), sentence(99), `${mark} was never said by anyone at all`]
  const scores = quotes.map((quote, n) => ({ criterion: `${mark} ${n}`, winner: 'A', quote }))
  const judgments = pairs.flatMap(({ id }) => ['left', 'right'].map((first) => ({ pair_id: id, first, scores })))
  const trial = await who.replay([who.write(`${name}.jsonl`, pairs), who.write(`${name} log.jsonl`, judgments)], {
    policy: { mask: [`${mark} Ltd`] },
  })

  const axes = [{ name: mark, state: 'measured', query: mark, records: [{ name: mark, ic50: '12 nM' }] }]
  who.write(`${name}.evidence.json`, JSON.stringify({ axes }))
  const dossier = who.write(`${name}.md`, `# Dossier\n\nIt reaches 77 nM. It has 88 patents.\n\n{{${name}}} ${mark}`)
  const { run: check } = await call('checks.ofFiles', { paths: [dossier], states: { [mark]: 'truncated' } })
  const [{ id, findings }] = (await call('checks.rows', { run: check })).rows
  await call('checks.review', { run: check, dossier: id, start: findings[0].start, decision: 'mistaken', reason: mark })

  const chat = (n, question) => ({
    id: `${mark}-${n}`,
    time: '2027-01-01T00:00:00Z',
    messages: [
      { role: 'user', content: question },
      { role: 'assistant', content: `${mark} costs $49 a month.`, verdict: 'made_up' },
    ],
  })
  const articles = who.write(`${name} base.jsonl`, [
    { id: mark, title: mark, text: `The ${name} plan costs $29.`, scope: name },
  ])
  const { snapshot } = await call('snapshots.import', { path: articles, time: '2027-01-01T00:00:00Z' })
  const claims = [{ statement: `${mark} costs $49`, quote: '', supported: false }]
  const server = await startJudgeServer(() => ({
    claims,
    verdict: 'made_up',
    resolved: true,
    handoff: 'missed',
    tone: 'good',
  }))
  const { run: grounding } = await call('grounding.create', {
    conversations: {
      path: who.write(`${name} chats.jsonl`, [chat(1, `${name} plan costs?`), chat(2, 'Zebras?')]),
    },
    judge: { spec: 'openai:judge', baseUrl: `${server.url}/${name}` },
    profile: { scopes: [name], threshold: 0.01 },
    snapshot: snapshot.id,
  })
  await call('runs.work', { run: grounding.id })
  server.close()
  await call('grounding.review', { run: grounding.id, answer: `${mark}-1#1`, decision: 'confirmed', reason: mark })

  const runs = { trial, check, grounding: grounding.id }
  for (const run of Object.values(runs)) {
    await call('runs.rename', { run, name: mark })
    await call('records.setNotes', { run, notes: mark })
  }
  return runs
}
