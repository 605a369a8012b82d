import { test } from '@japa/runner'
import { UserFactory } from '#database/factories/user_factory'
import { VotingPeriodFactory } from '#database/factories/voting_period_factory'
import ChangeLog from '#queries/admin/change_log'
import { roster } from '#queries/admin/roster'
import { searchVoters } from '#queries/admin/voters'
import { searchForm } from '#support/language/search'
import { importSheet } from '#tests/support/candidates'
import { anEvent, api, storeEvents } from '#tests/support/catalogue'
import { rows } from '#tests/support/database'

/** As it was stored, and as someone looks for it. */
const SPELLINGS = {
  'ｻｸﾗ': ['サクラ', 'さくら', 'ｻｸﾗ'],
  'ＭＩＯ': ['mio', 'Ｍｉｏ'],
  'シ\u3099ュン': ['ジュン', 'じゅ'],
  'タカハシ　ラン': ['たかはしらん', 'らん たかはし'],
  'メイ・ÉLISE (2)': ['めいélise(2)'],
}
const NAMES = Object.keys(SPELLINGS)

async function assertFinds(assert, search) {
  for (const [name, words] of Object.entries(SPELLINGS)) {
    for (const q of words) {
      // Typed text is stored composed, and a provider's as it came.
      const found = (await search(q)).map((it) => it.normalize())
      assert.deepEqual(found, [name.normalize()], q)
    }
  }
}

test.group('Searches ignore width, case, spacing and kana type', () => {
  test('among candidates, and in the change log', async ({ assert }) => {
    await VotingPeriodFactory.create()
    await importSheet(['表示名', ...NAMES].join('\n'))
    await assertFinds(assert, async (search) =>
      (await roster({ search }, 9, 0)).map((it) => it.name)
    )
    await assertFinds(assert, async (q) =>
      (await new ChangeLog({ q }).query()).map(({ after }) => after.name)
    )
  })

  test('among voters', async ({ assert }) => {
    await UserFactory.merge(NAMES.map((name) => ({ name, email: null }))).createMany(NAMES.length)
    await assertFinds(assert, async (q) => (await searchVoters({ q })).map(({ name }) => name))
  })

  test('among events', async ({ assert }) => {
    await storeEvents(NAMES.map((title, index) => anEvent(`e${index}`, [], { title })))
    await assertFinds(assert, async (q) => {
      const { data } = await api('events', { q })
      return data.map(({ title }) => title)
    })
  })

  test('alike in TypeScript and in SQL', async ({ assert }) => {
    const kana = String.fromCharCode(...Array.from({ length: 94 }, (_, n) => 0x30a1 + n))
    for (const text of [...NAMES, kana, 'Plain\tASCII text']) {
      const [{ form }] = await rows('select search_form(?) as form', [text])
      assert.equal(form, searchForm(text))
    }
  })
})
