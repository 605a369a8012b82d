import { test } from '@japa/runner'
import i18nManager from '@adonisjs/i18n/services/main'
import Division from '#models/division'
import CandidateExport from '#services/candidates/candidate_export'
import CandidateImport from '#services/candidates/candidate_import'
import { entrantsOf } from '#services/candidates/entrants'
import { castFreeVotes, TESTER } from '#tests/support/contest'
import { createSeason } from '#tests/support/season'

const prepare = (text, period) =>
  CandidateImport.prepare(Buffer.from(text), period, { i18n: i18nManager.locale('en') })

test.group('The division column of a candidate sheet', () => {
  test('moves, clears and adds, and exports what imports unchanged', async ({ assert }) => {
    const { period } = await createSeason()
    const sheet =
      '番号,名前,ブロック\n1,アリサ,ｗｅｓｔ\n2,エマ,\n3,サクラ,九州\n4,ユイ,西日本\n5,リン,九 州\n'
    const prepared = await prepare(sheet, period)
    assert.deepEqual(prepared.warnings, ['The period has no division “九州”, so it is added.'])
    await prepared.save(TESTER)

    const entrants = await entrantsOf(period.id)
    const divisions = entrants.map(({ division }) => division)
    assert.deepEqual(divisions, ['西日本', null, '九州', '西日本', '九州'])
    assert.lengthOf(await Division.of(period.id), 3)
    const exported = new CandidateExport(entrants, 'en', []).csv()
    assert.include(exported, ',Division\r\n')
    assert.isEmpty((await prepare(exported, period)).changes)
  })

  test('does not move one who has votes', async ({ assert }) => {
    const { period, entries } = await createSeason()
    await castFreeVotes(entries[0])
    await assert.rejects(
      () => prepare('No,Division\n1,西日本\n', period),
      /Row 2, column B \(Division\): The division of No. 1 cannot change/
    )
  })
})
