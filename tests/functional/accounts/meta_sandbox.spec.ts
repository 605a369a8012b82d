import { test } from '@japa/runner'
import { providers } from '#config/ally'
import { authorize, signIn } from '#tests/support/accounts'
import { travel } from '#tests/support/clock'
import { sandbox } from '#tests/support/environment'
import { Visitor } from '#tests/support/visitor'

async function newCode(provider) {
  return new URL(
    await authorize(new Visitor(), { provider, id: '17841405793187219' })
  ).searchParams.get('code')
}

function exchange(provider, code, changes = {}) {
  const { accessTokenUrl, callbackUrl, clientId, clientSecret } = providers[provider]
  const fields = { client_id: clientId, client_secret: clientSecret, redirect_uri: callbackUrl }
  return new Visitor().post(accessTokenUrl, {
    grant_type: 'authorization_code',
    code,
    ...fields,
    ...changes,
  })
}

test.group('The Meta sandbox', () => {
  test('{$self} checks the app, its secret and its address, and takes a code once')
    .with(['facebook', 'instagram'])
    .run(async ({ assert }, provider) => {
      const statusOf = async (...args) => {
        const reply = await exchange(provider, ...args)
        return reply.status
      }
      const code = await newCode(provider)
      for (const field of ['client_id', 'client_secret', 'redirect_uri', 'code']) {
        assert.equal(await statusOf(code, { [field]: 'wrong' }), 400)
      }
      assert.deepEqual([await statusOf(code), await statusOf(code)], [200, 400])

      const old = await newCode(provider)
      travel({ hours: 1 })
      assert.equal(await statusOf(old), 400)

      const dialog = await new Visitor().get(`/auth/${provider}`)
      for (const field of ['client_id', 'redirect_uri', 'response_type', 'scope']) {
        const url = new URL(dialog.url)
        url.searchParams.set(field, 'wrong')
        const page = await new Visitor().get(url)
        assert.equal(page.status, 400)
      }
    })

  test('Facebook wants appsecret_proof', async ({ assert }) => {
    const { json } = await exchange('facebook', await newCode('facebook'))
    const reply = await new Visitor().get(
      `${providers.facebook.userInfoUrl}?access_token=${json.access_token}`
    )
    assert.include(reply.json.error.message, 'appsecret_proof')
  })

  test('Instagram sends its long id as a bare number, in either shape', async ({ assert }) => {
    const flat = await exchange('instagram', await newCode('instagram'))
    assert.match(flat.body, /^\{"access_token".*"user_id":17841405793187219,/)
    sandbox.meta.answerAs('wrapped')
    const wrapped = await exchange('instagram', await newCode('instagram'))
    assert.match(wrapped.body, /^\{"data":\[.*"user_id":17841405793187219,/)
  })

  test('another process can add a fault, which is used up', async ({ assert }) => {
    const body = JSON.stringify([{ on: 'token', status: 503 }])
    await fetch(`${sandbox.url}/control/meta/faults.add`, { method: 'POST', body })
    const [first, second] = [await signIn(new Visitor()), await signIn(new Visitor())]
    assert.deepEqual([first.path, second.path], ['/login', '/me'])
  })
})
