import { test } from '@japa/runner'
import { voterCookieName } from '#config/session'
import { UserFactory } from '#database/factories/user_factory'
import { createContest } from '#tests/support/contest'
import { Visitor } from '#tests/support/visitor'

const namesSetBy = ({ headers }) => headers.getSetCookie().map((line) => line.split('=')[0])

test.group('A voter’s session', () => {
  test('is one cookie, sent when it changes, and carries a flash once', async ({ assert }) => {
    const { entries } = await createContest()
    const path = `/candidates/${entries[0].candidateId}`
    const voter = Visitor.as(await UserFactory.create())

    assert.deepEqual(namesSetBy(await voter.get(path)), [voterCookieName])
    assert.isEmpty(namesSetBy(await voter.get(path)))
    assert.isNotEmpty((await voter.submit('#vote button')).notice)
    assert.isEmpty((await voter.get(path)).notice)
  })

  test('that names nobody is taken away, so that she gets cached pages', async ({ assert }) => {
    await createContest()
    const account = await UserFactory.create()
    const voter = Visitor.as(account)
    await account.endSessions()

    await voter.get('/')
    assert.include((await voter.get('/')).headers.get('cache-control'), 'public')
  })
})
