import { test } from '@japa/runner'
import db from '@adonisjs/lucid/services/db'
import Division from '#models/division'
import { travel } from '#tests/support/clock'
import { castFreeVotes, createContest } from '#tests/support/contest'
import { Visitor } from '#tests/support/visitor'

const get = (path) => new Visitor().get(path)
const namesOn = (page) => page.textsOf('[data-candidate] [data-name]')
const namesAt = async (path) => namesOn(await get(path))

/** Four in two divisions, of whom the last has most votes. */
async function smallContest(attributes) {
  const { period, entries } = await createContest(
    ['髙﨑 花', '月野 光', '星川 空', '森 雪'],
    attributes
  )
  const profiles = [
    { reading: 'たかさき はな', nameEn: 'Hana Takasaki', hometown: '北海道' },
    { reading: 'つきの ひかり', nameEn: null, hometown: '京都府', hometownEn: 'Kyoto' },
    { reading: null, nameEn: null, hometown: '東京都' },
    { reading: null, nameEn: null, hometown: null },
  ]
  const divisions = await Division.createMany(
    ['東', '西'].map((name, displayOrder) => ({ name, displayOrder, periodId: period.id }))
  )
  for (const [at, entry] of entries.entries()) {
    await entry.candidate.merge({ hometownEn: null, ...profiles[at] }).save()
    await db
      .from('entries')
      .where('id', entry.id)
      .update({ division_id: divisions[at % 2].id })
    await castFreeVotes(entry, at)
  }
  return { period, divisions }
}

async function largeContest(size, attributes) {
  const { period } = await createContest([], attributes)
  await db.rawQuery(
    `with added as (
       insert into candidates (name, display_order, created_at, updated_at)
       select '候補' || n, n, now(), now() from generate_series(1, ?::int) n returning id, display_order
     )
     insert into entries (period_id, candidate_id, number, created_at)
     select ?, id, display_order, now() from added`,
    [size, period.id]
  )
}

test.group('Finding a candidate', () => {
  test('by name, reading, hometown or number, however it is typed', async ({ assert }) => {
    await smallContest()
    const searches = {
      '高崎花': ['髙﨑 花'],
      'ﾀｶｻｷ': ['髙﨑 花'],
      'takasaki HANA': ['髙﨑 花'],
      'kyoto': ['月野 光'],
      '京都': ['月野 光', '星川 空'],
      '京都 空': ['星川 空'],
      'Ｎｏ．０４': ['森 雪'],
      'no. 2': ['月野 光'],
      '3番': ['星川 空'],
      '%': [],
    }
    for (const [q, names] of Object.entries(searches)) {
      assert.deepEqual(await namesAt(`/?${new URLSearchParams({ q })}`), names, q)
    }
    const ranking = await get('/ranking?q=京都')
    assert.deepEqual(namesOn(ranking), ['星川 空', '月野 光'])
    assert.deepEqual(ranking.textsOf('[data-rank]'), ['2', '3'])
  })

  test('by a division’s tab, which ranks within it', async ({ assert }) => {
    await smallContest()
    const { $ } = await get('/en/ranking')
    const east = await get($('.finder__tabs a').eq(1).attr('href'))
    assert.deepEqual(namesOn(east), ['星川 空', 'Hana Takasaki'])
    assert.deepEqual(east.textsOf('[data-rank]'), ['1', '2'])
    assert.equal(east.textOf('.finder__tabs [aria-current]'), '東')
    assert.equal((await get('/?division=999999')).status, 404)
  })

  test('tells no hidden rank, by a number or by the order', async ({ assert }) => {
    const { divisions } = await smallContest({ resultsVisibility: 'hidden' })
    const lists = {
      'q=京都': ['月野 光', '星川 空'],
      [`division=${divisions[1].id}`]: ['月野 光', '森 雪'],
    }
    for (const [query, names] of Object.entries(lists)) {
      const page = await get(`/ranking?${query}`)
      assert.deepEqual(namesOn(page), names)
      assert.lengthOf(page.$('[data-rank], .vote-count'), 0)
    }
  })

  test('among thousands, on pages that stay small', async ({ assert }) => {
    await largeContest(2050)
    for (const path of ['/', '/ranking']) {
      const page = await get(path)
      assert.lengthOf(namesOn(page), 100)
      assert.isBelow(page.bytes.length, 120_000)
      assert.deepEqual(page.textsOf('.finder__tabs a'), ['1', '2', '21'])
      assert.lengthOf(await namesAt(`${path}?page=21`), 50)
    }
    assert.deepEqual(await namesAt('/?q=2001'), ['候補2001'])
    assert.equal((await get('/?page=22')).status, 404)
  })

  test('paging through a rotating order skips nobody', async ({ assert }) => {
    await largeContest(130, { rotatesOrder: true })
    const first = await get('/')
    travel({ minutes: 5 })
    const second = await namesAt(first.$('[rel=next]').attr('href'))
    assert.equal(new Set([...namesOn(first), ...second]).size, 130)
  })
})
