import { once } from 'node:events'
import { globSync, readFileSync, rmSync } from 'node:fs'
import { createServer } from 'node:http'
import { test } from '@japa/runner'
import * as fc from 'fast-check'
import { send, textOf } from '#bench/drivers/exchange'
import { appUrl } from '#config/app'
import { CandidateFactory } from '#database/factories/candidate_factory'
import { UserFactory } from '#database/factories/user_factory'
import { allRoutes } from '#tests/support/guards/crawl'
import Nginx from '#tests/support/nginx'
import { freePort } from '#tests/support/ports'
import { scratchFolder } from '#tests/support/processes'
import { findProgram, needs } from '#tests/support/requirements'
import { Visitor } from '#tests/support/visitor'

const needsNginx = needs(findProgram('nginx'), 'Needs nginx')

const SHARED = 'public, max-age=0, s-maxage=1'
const IMMUTABLE = 'public, max-age=31536000, immutable'
const SECRET = 'abcdef0123456789abcdef01'

/** A route's other parameters are keys, and must be hidden in deploy/nginx/tiara.conf. */
const NO_SECRETS =
  /^(id|key|\w+Key|slug|name|provider|digest|version|width|colours|kind|list|part|row|sheet|table|upload)$/

function parametersOfSharedPages() {
  const lists = allRoutes().flatMap(({ middleware }) =>
    [...middleware.all()].flatMap(({ args }) => args?.parameters ?? [])
  )
  return [...new Set(lists)].sort()
}

async function nginxBefore(port, cleanup) {
  const nginx = await Nginx.start({ folder: scratchFolder(), serverPorts: [Number(port)] })
  cleanup(() => nginx.stop().then(() => rmSync(nginx.folder, { recursive: true })))
  return nginx
}

/** Gives a way to ask nginx, behind which `answer` stands in for Tiara. */
async function standIn(answer, cleanup) {
  const server = createServer(answer).listen(0, '127.0.0.1')
  await once(server, 'listening')
  cleanup(() => void server.close())
  const { url } = await nginxBefore(server.address().port, cleanup)
  return async (path, headers = {}) => String((await send(url, { path, headers })).bytes)
}

/** No two of its answers are alike. */
function counting(caching) {
  let count = 0
  return (_, response) => {
    response.setHeader('Cache-Control', caching).setHeader('Vary', 'Cookie, Accept-Encoding')
    response.end(String(++count))
  }
}

function thisSecond() {
  return Math.floor(Date.now() / 1000)
}

/** nginx's cache turns over with each second, so a try that spans two is made again. */
async function withinOneSecond(attempt) {
  const second = thisSecond()
  const result = await attempt()
  return thisSecond() === second ? result : withinOneSecond(attempt)
}

/** Whether the second request is given the answer to the first. */
function shareAnswer(ask, first, second) {
  return withinOneSecond(async () => (await ask(...first)) === (await ask(...second)))
}

test.group('The shipped nginx', (group) => {
  group.tap(needsNginx)

  test('keys a page on the parameters that routes list, and on no other', async ({
    assert,
    cleanup,
  }) => {
    const names = parametersOfSharedPages()
    const [, listed] = /\(\?!\(\?:([\w|]+)\)/.exec(readFileSync('deploy/nginx/tiara.conf', 'utf8'))
    assert.deepEqual(listed.split('|'), names)

    const ask = await standIn(counting(SHARED), cleanup)
    for (const name of names) {
      const plain = [`/?${name}=1`]
      assert.isFalse(await shareAnswer(ask, plain, ['/']), name)
      assert.isFalse(await shareAnswer(ask, plain, [`/?${name}=2`]), name)
      assert.isTrue(await shareAnswer(ask, plain, [`/?utm_id=1&${name}=1&${name}x=2&fbclid`]), name)
    }
    assert.isTrue(await shareAnswer(ask, ['/'], ['/?fbclid=IwAR-_&utm_source=ig&new=%26q%3D']))
    assert.isTrue(await shareAnswer(ask, ['/?q=a&page=2'], ['/?q=a&igsh=b==&page=2']))
    assert.isFalse(await shareAnswer(ask, ['/ranking'], ['/en/ranking']))
  })

  test('answers any spelling of a query as Tiara does', async ({ assert, cleanup }) => {
    await CandidateFactory.apply('standing').merge({ name: 'Aoi' }).create()
    await CandidateFactory.apply('standing').merge({ name: 'Beni' }).create()
    const { url } = await nginxBefore(new URL(appUrl).port, cleanup)
    const name = fc.constantFrom('q', 'q', 'Q', '%71', 'q[]', '[q]', 'q.x', 'qq', 'fbclid', '')
    const value = fc.constantFrom('=Aoi', '=Beni', '=', '', '=x;q=Aoi', '=x?q=Aoi', '=]=')
    const pairs = fc.array(fc.tuple(name, value), { maxLength: 3 })
    const drawn = await fc.sample(pairs, { seed: 1, numRuns: 40 })
    const queries = drawn.map((it) => it.map((p) => p.join('')))
    // The parser reads only the first thousand.
    queries.unshift([...Array(1000).fill('a'), 'q=Beni'], ['q=Beni'], [])

    for (const query of queries) {
      const ask = { path: `/ranking?${query.join('&')}` }
      const [proxied, direct] = await Promise.all([send(url, ask), send(appUrl, ask)])
      assert.equal(textOf(proxied), textOf(direct), ask.path)
    }
  })

  test('a controller that lets its own answer be shared reads no query, cookie or header', ({
    assert,
  }) => {
    const sources = globSync('app/controllers/**/*.ts').map((file) => readFileSync(file, 'utf8'))
    const sharing = sources.filter((source) => /['`]public, /.test(source))
    assert.isAbove(sharing.length, 4)
    for (const source of sharing) assert.notMatch(source, /\brequest\.(?!url\(\))/)
  })

  test('shares a page across other cookies and spellings of an encoding', async ({
    assert,
    cleanup,
  }) => {
    const ask = await standIn(counting(SHARED), cleanup)
    const isShared = (headers) => shareAnswer(ask, ['/'], ['/', headers])

    assert.isTrue(await isShared({ cookie: '_fbp=fb.1.2; _ga=GA1.1' }))
    assert.isTrue(await isShared({ 'accept-encoding': 'gzip, deflate, br, zstd' }))
    assert.isFalse(await isShared({ 'accept-encoding': 'gzip' }))
    assert.isFalse(await isShared({ 'accept-encoding': 'br;q=0' }))
    assert.isFalse(await isShared({ cookie: '_ga=1; __Host-tiara-session=x' }))
    assert.isFalse(await isShared({ 'cdn-loop': 'cloudflare' }))
  })

  test('gives a voter her own page, and keeps it from others', async ({ assert, cleanup }) => {
    await CandidateFactory.apply('standing').create()
    const cookie = Visitor.as(await UserFactory.create()).jar.getCookieStringSync(appUrl)
    const { url } = await nginxBefore(new URL(appUrl).port, cleanup)

    const seen = []
    for (const headers of [{ cookie }, {}, { cookie }, { 'accept-encoding': 'identity' }]) {
      const answer = await send(url, { path: '/', headers })
      seen.push([textOf(answer).includes('href="/me"'), answer.encoding])
    }

    assert.deepEqual(seen, [
      [true, 'gzip'],
      [false, 'br'],
      [true, 'gzip'],
      [false, undefined],
    ])
  })

  test('keeps a page within its second, and a photo beyond it', async ({ assert, cleanup }) => {
    const [page, photo] = [counting(SHARED), counting(IMMUTABLE)]
    const others = { '/assets/old': counting('no-store'), '/photos/1': photo }
    const ask = await standIn((it, out) => (others[it.url] ?? page)(it, out), cleanup)
    const [first, firstPhoto] = [await ask('/'), await ask('/photos/1')]

    const second = thisSecond()
    while (thisSecond() === second) await ask('/')

    assert.notEqual(await ask('/'), first)
    assert.equal(await ask('/photos/1', { cookie: 'tiara-session=x' }), firstPhoto)
    assert.notEqual(await ask('/assets/old'), await ask('/assets/old'))
  })

  test('never has one request for an address wait for another', async ({ assert, cleanup }) => {
    const cookies = ['', '', 'tiara-session=a', 'tiara-session=b']
    const held = []
    // Answers only when all have come. A lock lets them through after five seconds.
    const ask = await standIn((_, response) => {
      if (held.push(response) === cookies.length) for (const it of held) it.end('together')
    }, cleanup)

    const answers = await Promise.all(cookies.map((cookie) => ask('/auth/facebook', { cookie })))

    assert.deepEqual(answers, Array(4).fill('together'))
  }).timeout(4000)

  test('logs no secret address while Tiara is {$self}')
    .with(['up', 'down'])
    .run(async ({ assert, cleanup }, state) => {
      const port = state === 'up' ? new URL(appUrl).port : await freePort()
      const nginx = await nginxBefore(port, cleanup)
      const withSecrets = allRoutes().flatMap(({ pattern, method }) => {
        const path = pattern.replace(/:(\w+)/g, (_, name) => (NO_SECRETS.test(name) ? '1' : SECRET))
        return path.includes(SECRET) ? [{ path, body: method === 'GET' ? undefined : '' }] : []
      })
      assert.isAbove(withSecrets.length, 10)
      const asks = [
        ...withSecrets.flatMap((it) => [it, { ...it, path: `/en${it.path}` }]),
        { path: `//Judge/${SECRET}/` },
        { path: `/receipts?code=${SECRET}` },
        { path: `/auth/facebook/callback?code=${SECRET}&state=${SECRET}` },
        { path: `/login?next=/receipts/${SECRET}` },
        { path: '/assets/1/app.css', headers: { referer: `${nginx.url}/receipts/${SECRET}` } },
        { path: `/judge/${SECRET}/scores`, body: 'x'.repeat(100_000) },
      ]

      for (const ask of asks) {
        await send(nginx.url, ask)
        await send(`http://127.0.0.1:${nginx.plainPort}`, ask)
      }
      await nginx.program.stop('SIGQUIT')

      assert.notInclude(nginx.logs, SECRET)
      assert.lengthOf(nginx.logs.match(/ cache=/g), 2 * asks.length)
      assert.include(nginx.logs, `GET /en/stage/* ${state === 'up' ? 404 : 502}`)
    })
})
