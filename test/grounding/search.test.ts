import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { LONGEST_FRAGMENT, splitArticle } from '../../src/main/grounding/search/split'
import { ARTICLES, desk, QUESTION, serve } from './support'

async function searching(articles) {
  const space = desk()
  const snapshot = await space.snapshot(articles)
  const search = async (query, profile) =>
    (await space.call('grounding.search', { query, snapshot, profile })).fragments
  return { ...space, search, ids: async (...asked) => (await search(...asked)).map(({ id }) => id) }
}

describe('keyword search', () => {
  test('finds the article that answers, and nothing for a question on something else', async () => {
    const { ids } = await searching()
    expect((await ids(QUESTION))[0]).toBe('price')
    expect(
      await ids(
        'Hello! I run a bakery in Leeds with my sister, and we opened last spring. How do I reset my password?',
      ),
    ).toEqual(['reset'])
    expect(await ids('Can my parrot travel with me on the ferry next month?')).toEqual([])
    expect(await ids('Can my parrot travel with me on the ferry next month?', { threshold: 0 })).toEqual(['price'])
  })

  test('works on a base of one article, and in a script without spaces', async () => {
    expect(await (await searching(ARTICLES.slice(0, 1))).ids(QUESTION)).toEqual(['price'])
    const { ids } = await searching([
      { id: 'refund', text: '退款将在七天内到账。' },
      { id: 'hours', text: '客服时间为上午九点。' },
    ])
    expect(await ids('退款几天到账？')).toEqual(['refund'])
  })

  test('keeps to its scopes and to top-k', async () => {
    const { ids } = await searching()
    expect(await ids('plan password', { threshold: 0, scopes: ['HELP'] })).toEqual(['reset'])
    expect(await ids('password', { threshold: 0, scopes: ['billing'] })).toEqual([])
    expect(await ids('password', { threshold: 0, scopes: ['billing', 'help'] })).toEqual(['reset'])
    expect(await ids('plan password', { threshold: 0, top_k: 2 })).toHaveLength(2)
  })

  test('any query is only words, and scores from 0 to 1', async () => {
    const { search } = await searching()
    const query = fc.array(
      fc.oneof(
        fc.constantFrom('plan', 'NEAR(', '"', 'PD-L1', '*', 'title:', 'AND', '\0'),
        fc.string({ unit: 'binary' }),
      ),
    )
    await fc.assert(
      fc.property(query, async (parts) => {
        for (const { score } of await search(parts.join(' '), { threshold: 0 }))
          expect(score >= 0 && score <= 1).toBe(true)
      }),
      { seed: 3 },
    )
  })
})

describe('vector and hybrid search', () => {
  const TOPICS = [/cost|price|expensive/i, /refund|money back/i, /password|locked/i]
  const embedding = (text) => [...TOPICS.map((topic) => Number(topic.test(text))), 0.1]

  test('find by meaning, and embed each fragment once', async () => {
    const server = await serve(({ input }) => ({
      data: input.map((text, index) => ({ index, embedding: embedding(text) })).reverse(),
    }))
    const { ids, search } = await searching()
    const profile = { embeddings_url: `${server.url}/v1`, embeddings_model: 'topics' }
    expect(await ids('I am locked out')).toEqual([])
    expect(await search('I am locked out', { ...profile, mode: 'vector' })).toMatchObject([{ id: 'reset', score: 1 }])
    expect(await search('I am locked out', { ...profile, mode: 'hybrid' })).toMatchObject([{ id: 'reset', score: 0.5 }])
    expect(await ids('Do you sell parrots?', { ...profile, mode: 'hybrid' })).toEqual([])
    expect(server.requests.map(({ url, body }) => `${url} ${body.input.length}`)).toEqual(
      [3, 1, 1, 1].map((n) => `/v1/embeddings ${n}`),
    )
  })

  test('need an endpoint that answers', async () => {
    const { search } = await searching()
    await expect(search('price', { mode: 'vector' })).rejects.toThrow('needs an embeddings endpoint')
    await expect(search('price', { mode: 'fuzzy' })).rejects.toThrow('no search mode “fuzzy”')
    const { url } = await serve(() => ({ data: [] }))
    await expect(search('price', { mode: 'vector', embeddings_url: url, embeddings_model: 'x' })).rejects.toThrow(
      'could not be embedded',
    )
  })
})

describe('snapshots', () => {
  test('are hashed by content, and say who dated them', async () => {
    const { call, snapshot } = desk()
    const first = await snapshot()
    expect(await snapshot()).toBe(first)
    await snapshot(ARTICLES, { time: '2026-12-01' })
    await snapshot(ARTICLES.slice(1))
    const [changed, dated, imported] = (await call('snapshots.list', {})).rows
    expect(imported).toMatchObject({ dated_by: 'import', articles: 3, scopes: ['billing', 'help'] })
    expect(dated).toMatchObject({ dated_by: 'analyst', captured_at: '2026-12-01T00:00:00.000Z', hash: imported.hash })
    expect(changed.hash).not.toBe(imported.hash)

    await call('snapshots.delete', { snapshot: first })
    await call('snapshots.delete', { snapshot: changed.id })
    expect((await call('grounding.search', { query: QUESTION, snapshot: dated.id })).fragments[0].id).toBe('price')
  })

  test('a folder’s subfolders are its scopes, and a file that cannot be read is named', async () => {
    const { call, write, path } = desk()
    write('kb/billing/refunds.md', '# Refunds\n\nThey take a week.')
    write('kb/hours.html', '<p>We open at nine.</p>')
    write('kb/empty.txt', ' ')
    write('kb/faq.csv', 'title,text\nKayaks,We rent them.\n')
    write('kb/p1.md', '---\nlayout: page\ntitle: "Parking"\n---\nIt is free.')
    const { snapshot, warnings } = await call('snapshots.import', { path: path('kb') })
    expect(snapshot).toMatchObject({ name: 'kb', articles: 3, scopes: ['billing'] })
    expect(warnings).toEqual([expect.stringContaining('empty.txt'), expect.stringContaining('faq.csv')])
    const parking = await call('grounding.search', { query: 'parking', snapshot: snapshot.id })
    expect(parking.fragments[0].text).toMatch(/^Parking\n/)
    const { fragments } = await call('grounding.search', { query: 'refund', snapshot: snapshot.id })
    expect(fragments).toMatchObject([{ id: 'billing/refunds.md', text: '# Refunds\n\nThey take a week.' }])
  })

  test('splitting loses nothing but white space, and leaves no fragment too long', async () => {
    const piece = fc.tuple(fc.constantFrom('word ', 'End. ', '\n\n', '\n## Part\n', '😀', 'x'), fc.nat(700))
    await fc.assert(
      fc.property(fc.array(piece), (pieces) => {
        const text = pieces.map(([part, times]) => part.repeat(times)).join('')
        const fragments = splitArticle(text)
        expect(fragments.join('').replace(/\s/g, '')).toBe(text.replace(/\s/g, ''))
        expect(fragments.filter((fragment) => fragment.length > LONGEST_FRAGMENT || !fragment.isWellFormed())).toEqual(
          [],
        )
      }),
      { seed: 5 },
    )
  })
})
