import { test } from '@japa/runner'
import User from '#models/user'
import { rows } from '#tests/support/database'
import { Visitor } from '#tests/support/visitor'

const signIn = (providerId) => User.signIn({ provider: 'facebook', providerId, name: providerId })

test("a lost account's cookie does not open the account that gets its id", async ({ assert }) => {
  const lost = await signIn('1')
  const visitor = Visitor.as(lost)
  assert.equal((await visitor.get('/me')).path, '/me')

  // What restoring an older backup comes to.
  await rows(`alter table users disable trigger user; delete from users;
    alter table users enable trigger user; alter table users alter id restart ${lost.id}`)
  assert.equal((await signIn('2')).id, lost.id)
  assert.equal((await visitor.get('/me')).path, '/login')
})
