import { test } from '@japa/runner'
import db from '@adonisjs/lucid/services/db'
import { castFreeVotes, createContest } from '#tests/support/contest'
import { closeAndCertify } from '#tests/support/ledger'
import { createPurchase } from '#tests/support/payments'
import { staffVisitor } from '#tests/support/staff'

async function namedInBoth() {
  const contest = await createContest(['アリサ', 'エマ'], { nameEn: 'Final' })
  await db.from('candidates').where('name', 'アリサ').update({ name_en: 'Arisa' })
  return contest
}

test.group('The English back office', () => {
  test('uses English names in screens, refusals and exports', async ({ assert }) => {
    const { period, entries } = await namedInBoth()
    const [{ id, candidateId }, other] = entries
    await castFreeVotes(entries[0])
    await createPurchase(entries[0])
    const owner = await staffVisitor()

    const sheets = ['results', 'votes', 'purchases', 'sales-by-candidate']
    const paths = [
      ...['', '/candidates', '/purchases', '/periods', `/periods/${period.id}`, '/exports'],
      ...[`/entries/${id}`, `/entries/${id}/withdrawal`, `/candidates/${candidateId}/takedown`],
      `/candidates/${candidateId}/deletion`,
      ...sheets.map((name) => `/exports/${name}`),
    ]
    for (const path of paths) {
      const page = await owner.get(`/en/admin${path}`)
      assert.notEqual(page.status, 404, path)
      assert.notMatch(page.text, /アリサ|ファイナル/, path)
    }
    await owner.get(`/en/admin/entries/${other.id}`)
    assert.include((await owner.submit('[name=number]', { number: 1 })).notice, 'Arisa')
  })

  test('offers no deletion that it would refuse', async ({ assert }) => {
    const { period, entries } = await namedInBoth()
    const owner = await staffVisitor()
    const offers = async () => {
      const hers = await owner.get(`/en/admin/candidates/${entries[1].candidateId}/entries`)
      const entry = await owner.get(`/en/admin/entries/${entries[1].id}`)
      return [hers.$('a[href$=deletion]').length, entry.$('form[action$=DELETE]').length]
    }
    assert.deepEqual(await offers(), [1, 1])
    await closeAndCertify(period)
    assert.deepEqual(await offers(), [0, 0])
  })
})
