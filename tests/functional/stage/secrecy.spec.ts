import { test } from '@japa/runner'
import { appUrl } from '#config/app'
import { mainPhotosOf } from '#queries/photos'
import { addPhoto } from '#tests/support/candidates'
import { cacheNothing } from '#tests/support/caches'
import { closeAndCertify } from '#tests/support/ledger'
import { createScoredSeason, reveal } from '#tests/support/season'
import { staffVisitor } from '#tests/support/staff'
import { Hall } from '#tests/support/stage'
import { Visitor } from '#tests/support/visitor'

/** Each step of the usual order: the titles that it names, and whom it shows. */
const STEPS = [
  [[], []],
  ...[
    ['協賛社賞', 'ユイ'],
    ['西日本代表', 'サクラ'],
    ['ファン賞', 'アリサ'],
    ['3rd place', 'アリサ'],
    ['Runner-up', 'サクラ'],
    ['Grand Prix', 'エマ'],
  ].flatMap(([title, name]) => [
    [[title], []],
    [[title], [name]],
  ]),
]

const TITLES = [...new Set(STEPS.flatMap(([titles]) => titles))]

/** The titles in both languages, the scores, a judge's mark, and what opens a ledger's entry. */
const SECRETS =
  /協賛社賞|西日本代表|ファン賞|グランプリ|Grand Prix|Runner-up|\b(88|74|32)\.0|\b4\.25\b|"salt"/

/** An answer's status, headers and body. */
function bytesOf({ status, headers, body }) {
  return `${status}\n${[...headers].join('\n')}\n${body}`
}

/** All that a browser would fetch for a page, and all that its scripts and styles name. */
async function withResources(page) {
  const paths = new Set(page.body.match(/\/(assets|brand|photos)\/[^"\s,]+/g))
  const resources = await Promise.all([...paths].map((path) => new Visitor().get(path)))
  return [page, ...resources].map(bytesOf).join('\n')
}

/** Every answer that this visitor gets by following links from these, by its address. */
async function crawl(visitor, entrances, isWanted) {
  const answers = new Map()
  const queue = new Set(entrances)
  for (const path of queue) {
    const page = await visitor.get(path, { follow: false })
    answers.set(path, page)
    if (!page.headers.get('content-type')?.includes('html')) continue
    for (const link of page.$('a[href]').toArray()) {
      const url = new URL(link.attribs.href, page.url)
      if (url.origin === appUrl && isWanted(url.pathname)) queue.add(url.pathname)
    }
  }
  return answers
}

test('nothing unrevealed reaches the screen, an editor or the public before any step', async ({
  assert,
}) => {
  await cacheNothing()
  const { period, entries } = await createScoredSeason()
  for (const { candidateId } of entries) await addPhoto(candidateId)
  const photos = await mainPhotosOf(entries.map(({ candidateId }) => candidateId))
  await closeAndCertify(period)
  const hall = await Hall.of(period)
  await hall.show('reveal')

  const own = `/periods/${period.id}`
  const unlinked = [
    `${own}/result`,
    `/api/v1${own}/result`,
    '/api/v1/ranking',
    `${own}/ledger.jsonl`,
  ]
  const backstage = ['', '/edit', '/cards'].map((it) => `/admin${own}/stage${it}`)
  const outsiders = [
    { visitor: new Visitor(), entrances: ['/', ...unlinked], within: /^\/(?!en\b|auth|api\/docs)/ },
    {
      visitor: await staffVisitor('editor'),
      entrances: ['/admin', ...backstage],
      within: /^\/admin/,
    },
  ]
  for (const outsider of outsiders) {
    const { visitor, entrances, within } = outsider
    outsider.first = await crawl(visitor, entrances, (path) => within.test(path))
    assert.isAbove(outsider.first.size, 8)
  }
  const namesIn = ({ body }) => body.match(/アリサ|エマ|サクラ|ユイ/g)

  for (const [step, [titles, names]] of STEPS.entries()) {
    const sent = await withResources(await hall.screen())
    const found = (isSent) => entries.filter(isSent).map(({ candidate }) => candidate.name)
    assert.sameMembers(
      TITLES.filter((title) => sent.includes(title)),
      titles
    )
    assert.sameMembers(
      found(({ candidate }) => sent.includes(candidate.name)),
      names
    )
    assert.sameMembers(
      found((her) => sent.includes(photos.get(her.candidateId).folder)),
      names
    )
    assert.sameMembers(
      found(({ number }) => sent.includes(`No. ${number}`)),
      names
    )

    for (const { visitor, first } of outsiders) {
      const answers = step ? await crawl(visitor, first.keys(), () => false) : first
      for (const [path, answer] of answers) {
        assert.notMatch(bytesOf(answer), SECRETS, path)
        assert.deepEqual(namesIn(answer), namesIn(first.get(path)), path)
      }
    }
    await hall.tap()
  }

  assert.equal((await new Visitor().get(`${own}/result`)).status, 404)
  await reveal(period)
  for (const path of ['/', ...unlinked.filter((it) => !it.endsWith('ranking'))]) {
    assert.match((await new Visitor().get(path)).body, SECRETS, path)
  }
}).timeout(120_000)
