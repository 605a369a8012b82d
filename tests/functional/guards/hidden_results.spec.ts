import { test } from '@japa/runner'
import db from '@adonisjs/lucid/services/db'
import { unzipSync } from 'fflate'
import Ledger from '#services/ledger/ledger'
import { crawl } from '#tests/support/guards/crawl'
import { fullSite } from '#tests/support/guards/full_site'
import { emptyQueue } from '#tests/support/jobs'
import { createPurchase } from '#tests/support/payments'
import { staffVisitor } from '#tests/support/staff'

/** They show how many entries the ledger has and its hashes, which say nothing of whom they are for. */
const LEDGER = /\/(audit|ledger\.jsonl|checkpoint\.json|receipts\/.*)$/

/** Without what differs every time: a form's token, and the times of a workbook's parts. */
function contentOf({ body, bytes }) {
  if (body.startsWith('PK')) return Buffer.concat(Object.values(unzipSync(bytes))).toString()
  return body.replace(/name=['"]_csrf['"][^>]*/g, '')
}

async function everythingSeenBy(visitors, entrances) {
  await Ledger.sealAll()
  const seen = new Map()
  for (const [who, visitor] of Object.entries(visitors)) {
    const isWanted = (path) => path.startsWith('/admin') === (who === 'editor')
    for (const page of await crawl(visitor, entrances, 2, isWanted)) {
      if (page.status === 200) seen.set(`${who} ${page.url}`, contentOf(page))
    }
  }
  return seen
}

test.group('While results are hidden', (group) => {
  group.each.setup(emptyQueue)

  test('a new leader changes nothing that the public, a voter or an editor sees', async ({
    assert,
  }) => {
    const { period, entry, rival, stranger, voter, entrances } = await fullSite()
    const visitors = { stranger, voter, editor: await staffVisitor('editor') }
    const starts = [
      ...[rival, entry].map(({ candidateId }) => `/candidates/${candidateId}`),
      ...[rival, entry].map(({ candidateId }) => `/admin/candidates/${candidateId}/entries`),
      ...['', '/certificate'].map((page) => `/periods/${period.id}${page}`),
      '/api/v1/ranking',
      ...entrances.filter((path) => !/setup|login/.test(path)),
    ]
    const show = (visibility) =>
      db.from('voting_periods').where('id', period.id).update({ results_visibility: visibility })

    await show('hidden')
    await rival.load('period')
    await createPurchase(rival, { votes: 2 })
    const before = await everythingSeenBy(visitors, starts)
    await createPurchase(rival, { votes: 7349 })
    const after = await everythingSeenBy(visitors, starts)

    const differing = [...after].filter(([page, body]) => body !== before.get(page))
    assert.isAbove(after.size, 50)
    assert.deepEqual(
      differing.map(([page]) => page).filter((page) => !LEDGER.test(page)),
      []
    )
    for (const [page, body] of differing) assert.notMatch(body, /\b7,?3(49|51)\b(?!-)/, page)

    await show('full')
    assert.include((await stranger.get('/ranking')).text, '7,351')
  })
})
