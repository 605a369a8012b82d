import { test } from '@japa/runner'
import { UserFactory } from '#database/factories/user_factory'
import { count } from '#tests/support/database'
import { Visitor } from '#tests/support/visitor'

test.group('A request', () => {
  test('whose `_method` is no verb of a form is the POST that it is', async ({ assert }) => {
    const voter = Visitor.as(await UserFactory.create())
    await voter.get('/me')
    for (const [nickname, query] of ['_method[]=PUT', '_method[a]=1', '_method=GET'].entries()) {
      await voter.post(`/me/nickname?${query}`, { nickname, '_method[]': 'DELETE' })
      assert.equal(await count('users', { nickname }), 1)
    }
  })
})
