import { test } from '@japa/runner'
import { professionalIdOf } from '#sandbox/meta/replies'
import { signIn } from '#tests/support/accounts'
import { travel } from '#tests/support/clock'
import { count, rows } from '#tests/support/database'
import { sandbox } from '#tests/support/environment'
import { Visitor } from '#tests/support/visitor'

const ID = '17841405793187219'

const post = (path, signed) => new Visitor().post(`/webhooks/${path}`, { signed_request: signed })

test.group('Meta’s callbacks', () => {
  test('a deletion request from {provider} erases her alone, and has a status page')
    .with([
      { provider: 'facebook', named: ID },
      { provider: 'instagram', named: ID },
      { provider: 'instagram', named: professionalIdOf(ID) },
    ])
    .run(async ({ assert }, { provider, named }) => {
      for (const each of ['facebook', 'instagram'])
        await signIn(new Visitor(), { provider: each, id: ID })

      const { body } = await sandbox.meta.notify('data-deletion', provider, named)
      assert.equal(await count('users', { provider, provider_id: null }), 1)
      assert.equal(await count('users', { deleted_at: null }), 1)

      assert.match(body.confirmation_code, /^[a-z\d]+$/)
      const page = await new Visitor().get(body.url)
      assert.include(page.text, body.confirmation_code)
      assert.include(page.text, '完了しました')
    })

  test('a stranger gets a code too, but a made-up code has no page', async ({ assert }) => {
    const { status } = await sandbox.meta.notify('data-deletion', 'facebook', '404')
    assert.equal(status, 200)
    const page = await new Visitor().get(`/data-deletion/${'0'.repeat(24)}`)
    assert.equal(page.status, 404)
  })

  test('a late request is honoured, and spares the account she opens afterwards', async ({
    assert,
  }) => {
    await signIn(new Visitor(), { id: ID })
    const signed = sandbox.meta.signedRequest('facebook', ID)
    travel({ days: 1 })
    await post('facebook/data-deletion', signed)
    assert.equal(await count('users', { deleted_at: null }), 0)

    await signIn(new Visitor(), { id: ID })
    await post('facebook/data-deletion', signed)
    assert.equal(await count('users', { deleted_at: null }), 1)
  })

  test('removing the app signs her out and erases nothing', async ({ assert }) => {
    const visitor = new Visitor()
    await signIn(visitor, { id: ID })
    const { status } = await sandbox.meta.notify('deauthorize', 'facebook', ID)
    assert.equal(status, 200)

    const page = await visitor.get('/me')
    assert.equal(page.path, '/login')
    assert.equal(await count('users', { provider_id: ID }), 1)
  })

  test('{$self} refuses what Meta did not sign')
    .with(['data-deletion', 'deauthorize'])
    .run(async ({ assert }, callback) => {
      await signIn(new Visitor(), { id: ID })
      const [, payload] = sandbox.meta.signedRequest('facebook', ID).split('.')
      const [otherSignature] = sandbox.meta.signedRequest('facebook', '2').split('.')
      const wrong = [
        null,
        'x',
        '.',
        `.${payload}`,
        `é.${payload}`,
        `${otherSignature}.${payload}`,
        ['a', 'b'],
      ]

      const before = await rows('select * from users')
      for (const signed of [...wrong, sandbox.meta.signedRequest('instagram', ID)]) {
        const reply = await post(`facebook/${callback}`, signed)
        assert.equal(reply.status, 400)
      }
      assert.lengthOf(before, 1)
      assert.deepEqual(await rows('select * from users'), before)
    })
})
