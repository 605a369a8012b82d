import { test } from '@japa/runner'
import db from '@adonisjs/lucid/services/db'
import { unzipSync } from 'fflate'
import Candidate from '#models/candidate'
import Division from '#models/division'
import VotingPeriod from '#models/voting_period'
import Ledger from '#services/ledger/ledger'
import Reveal from '#services/periods/reveal'
import ScheduledRotation from '#services/periods/scheduled_rotation'
import { runCommand } from '#tests/support/ace'
import { TESTER } from '#tests/support/contest'
import { crawl } from '#tests/support/guards/crawl'
import { fullSite } from '#tests/support/guards/full_site'
import { emptyQueue } from '#tests/support/jobs'
import { closeAndCertify } from '#tests/support/ledger'
import { createPurchase } from '#tests/support/payments'
import { kitPathOf } from '#tests/support/sharing'
import { staffVisitor } from '#tests/support/staff'

/** They show how many entries the ledger has and its hashes, which say nothing of whom they are for. */
const LEDGER = /\/(audit|ledger\.jsonl|checkpoint\.json|receipts\/.*)$/

/** Without what differs every time: a form's tokens, and the times of a workbook's parts. */
function contentOf({ body, bytes }) {
  if (body.startsWith('PK')) return Buffer.concat(Object.values(unzipSync(bytes))).toString()
  if (body.startsWith('\uFFFD')) return bytes.toString('base64')
  return body.replace(/name=['"](_csrf|_submission|clientId)['"][^>]*/g, '')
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
    const division = await Division.add(period, { name: '関東' }, { by: TESTER })
    const both = [entry.candidateId, rival.candidateId]
    for (const it of [entry, rival])
      await it.moveToDivision(division.id, { by: TESTER, reason: '地区' })
    await db.from('candidates').whereIn('id', both).update({ hometown: '東京' })
    const visitors = { stranger, voter, editor: await staffVisitor('editor') }
    const starts = [
      ...[rival, entry].map(({ candidateId }) => `/candidates/${candidateId}`),
      ...[rival, entry].map(({ candidateId }) => `/admin/candidates/${candidateId}/entries`),
      ...['', '/certificate'].map((page) => `/periods/${period.id}${page}`),
      ...['/', '/ranking'].map((path) => `${path}?division=${division.id}&q=東京`),
      '/api/v1/ranking',
      `/embed/candidates/${rival.candidateId}`,
      await kitPathOf(rival),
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
    for (const kind of ['/embed/ranking', '/oembed', 'story.jpg', 'card.jpg', 'ranking.jpg']) {
      assert.include([...after.keys()].join(), kind)
    }
    assert.deepEqual(
      differing.map(([page]) => page).filter((page) => !LEDGER.test(page)),
      []
    )
    for (const [page, body] of differing) assert.notMatch(body, /\b7,?3(49|51)\b(?!-)/, page)

    await show('full')
    assert.include((await stranger.get('/ranking')).text, '7,351')
  })

  test('the next round tells nothing of them, by schedule, at once or by command', async ({
    assert,
  }) => {
    const { period, rival, owner, stranger, voter } = await fullSite()
    await period.merge({ resultsVisibility: 'hidden' }).save()
    await rival.load('period')
    await createPurchase(rival, { votes: 7349 })
    await closeAndCertify(period)
    const next = await VotingPeriod.findByOrFail({ name: '次の回' })
    const visitors = { stranger, voter }
    const starts = ['/', '/periods', '/api/v1/ranking', `/periods/${next.id}`]
    starts.push('/sitemap.xml', '/embed/ranking', await kitPathOf(rival))
    const before = await everythingSeenBy(visitors, starts)

    for (const when of ['now', 'later']) {
      await owner.get(`/admin/periods/${next.id}/line-up?when=${when}&carry=top&top=1`)
      await owner.submit('main form')
    }
    await ScheduledRotation.runDue()
    const dates = ['--starts=2026-06-01', '--ends=2026-06-30']
    await runCommand('period:rotate', '--name=X', ...dates, '--carry=1', '--force')
    const after = await everythingSeenBy(visitors, starts)
    assert.isAbove(after.size, 20)
    assert.deepEqual(after, before)

    await new Reveal(period).run({ by: owner.member.actor })
    await ScheduledRotation.runDue()
    const { data } = (await stranger.get('/api/v1/ranking')).json
    assert.deepEqual(
      data.map(({ candidate }) => candidate.id),
      [rival.candidateId]
    )
  })

  test('accounts and support are not told whom any vote or purchase is for', async ({ assert }) => {
    const { period, entry, purchase } = await fullSite()
    const { name } = await Candidate.findOrFail(entry.candidateId)
    const [{ receipt_code: code }] = await db
      .from('votes')
      .where({ user_id: purchase.userId, kind: 'free' })
    const support = await staffVisitor('support')
    const byHer = `/admin/purchases?candidate=${entry.candidateId}`
    const starts = [
      '/admin',
      `/admin/voters/${purchase.userId}`,
      `/admin/purchases/${purchase.id}`,
      ...['results', 'votes', 'purchases'].map(
        (sheet) => `/admin/exports/${sheet}?period=${period.id}`
      ),
    ]
    const telling = async () => {
      const pages = await crawl(support, starts, 8, (path) => path.startsWith('/admin'))
      assert.deepEqual(
        pages.filter(({ status }) => status >= 400).map(({ url }) => url),
        []
      )
      const tells = ({ body }) =>
        new RegExp(`${name}|${code}`).test(body.replace(/<select.*?<\/select>/gs, ''))
      return pages.filter(tells).map(({ url }) => url)
    }

    assert.isAbove((await telling()).length, 8)
    assert.isNotEmpty((await support.get(byHer)).textsOf('tbody tr'))
    await db.from('voting_periods').where('id', period.id).update({ results_visibility: 'ranks' })
    assert.deepEqual(await telling(), [])
    assert.isEmpty((await support.get(byHer)).textsOf('tbody tr'))
    const { body } = await support.get('/en/admin/exports/sales-by-candidate')
    assert.match(body, /\r\n[^,]+,,\(hidden\),3,2999,[^\n]+\n$/)
  })
})
