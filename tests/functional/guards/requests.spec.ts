import { test } from '@japa/runner'
import { appUrl } from '#config/app'
import { UserFactory } from '#database/factories/user_factory'
import { createContest } from '#tests/support/contest'
import { Visitor, sessionCookieOf } from '#tests/support/visitor'

test.group('A request', () => {
  test('with a long address is sent to sign in by a short one, as proxies need', async ({
    assert,
  }) => {
    for (const path of ['/me', '/admin/voters']) {
      const page = await new Visitor().get(`${path}?q=${'%20'.repeat(3000)}`, { follow: false })
      assert.match(page.headers.get('location'), /login\?next=%2F$/)
    }
  })

  test('with an object in place of a text gets its form back', async ({ assert }) => {
    const voter = Visitor.as(await UserFactory.create())
    await voter.get('/me')
    const body = JSON.stringify({ _csrf: voter.csrfToken, nickname: [{ toString: 1 }] })
    const headers = { 'content-type': 'application/json' }
    const page = await voter.request('/me/nickname', { method: 'POST', body, headers })
    assert.equal(page.status, 200)
    assert.isNotEmpty(page.textOf('#nickname-error'))
  })

  test('with a compressed body is refused', async ({ assert }) => {
    const headers = { 'content-encoding': 'gzip' }
    const page = await new Visitor().post('/webhooks/stripe', { not: 'gzip' }, { headers })
    assert.equal(page.status, 415)
  })

  test('that is refused does not lead to the other site that it names', async ({ assert }) => {
    const { entries } = await createContest()
    const voter = Visitor.as(await UserFactory.create())
    await voter.get('/me')
    const path = `/candidates/${entries[0].candidateId}/purchases`
    for (const referer of [
      'https://other.example/',
      '//other.example',
      `${appUrl}@other.example`,
    ]) {
      const { headers } = await voter.post(path, {}, { headers: { referer }, follow: false })
      assert.equal(new URL(headers.get('location'), appUrl).origin, appUrl)
    }
  })
})

function lastSeen(voter, daysAgo) {
  const values = { 'renewedAt': Date.now() - daysAgo * 86_400_000, 'csrf-secret': 'hers' }
  return Visitor.as(voter, {}, values)
}

test.group('A voter’s cookie', () => {
  test('goes on any page once her session has ended, and she gets cached pages', async ({
    assert,
  }) => {
    await createContest()
    const voter = await UserFactory.create()
    const visitor = Visitor.as(voter)
    await voter.endSessions()

    await visitor.get('/ranking')
    assert.deepEqual(await visitor.jar.getCookies(appUrl), [])
    assert.include((await visitor.get('/ranking')).headers.get('cache-control'), 'public')
  })

  test('outlasts a stale form, and one that another site sends without it', async ({ assert }) => {
    const visitor = Visitor.as(await UserFactory.create())
    assert.equal((await visitor.post('/logout', { _csrf: 'stale' })).status, 403)
    assert.equal((await visitor.get('/me')).path, '/me')
    assert.deepEqual((await new Visitor().post('/logout')).headers.getSetCookie(), [])
  })

  test('is sent again on her first visit of a day, and not before', async ({ assert }) => {
    await createContest()
    const voter = await UserFactory.create()
    const cookiesSentAfter = async (days) => {
      const visitor = lastSeen(voter, days)
      return (await visitor.get('/ranking')).headers.getSetCookie()
    }

    assert.isEmpty(await cookiesSentAfter(0.9))
    const renewed = await cookiesSentAfter(1.1)
    assert.lengthOf(renewed, 1)
    assert.include(renewed[0], `Max-Age=${180 * 86_400}`)
  })

  test('lapses after 180 days away, even if the browser has kept it', async ({ assert }) => {
    const voter = await UserFactory.create()
    assert.equal((await lastSeen(voter, 179).get('/me')).path, '/me')
    assert.equal((await lastSeen(voter, 181).get('/me')).path, '/login')
  })

  test('signs nobody in once it has been altered', async ({ assert }) => {
    const { name, value } = sessionCookieOf(await UserFactory.create())
    const altered = value.slice(0, 30) + (value[30] === 'A' ? 'B' : 'A') + value.slice(31)
    const statusWith = async (text) => {
      const page = await new Visitor({ cookie: `${name}=${text}` }).get('/me', { follow: false })
      return page.status
    }
    assert.deepEqual([await statusWith(value), await statusWith(altered)], [200, 302])
  })
})
