import { test } from '@japa/runner'
import { createTestDatabase } from '#tests/support/environment'
import { freePort } from '#tests/support/ports'
import { Tiara } from '#tests/support/processes'

const SECRETS = {
  APP_KEY: 'a-key-for-this-test-only-0123456789',
  FACEBOOK_CLIENT_SECRET: 'secret-of-the-app',
}

/** Nothing here follows a redirect or has a Stripe key, so no request leaves this machine. */
test.group('In live mode', (group) => {
  let server
  const ask = (path, options) => fetch(server.url + path, { redirect: 'manual', ...options })

  group.setup(async () => {
    const database = await createTestDatabase()
    server = await Tiara.start({
      ...SECRETS,
      NODE_ENV: 'production',
      APP_URL: 'https://localhost',
      HOST: '127.0.0.1',
      PORT: await freePort(),
      DATABASE_URL: database.url,
      LEDGER_SIGNING_KEY: 'A'.repeat(43),
      FACEBOOK_CLIENT_ID: '1',
      RUN_JOBS: 'false',
      LOG_LEVEL: 'trace',
      TRUSTED_PROXIES: '192.0.2.1',
      ADMIN_ALLOWED_ADDRESSES: '127.0.0.1',
    })
    return () => server.stop('SIGKILL').then(database.remove)
  })

  test('every answer has HSTS and a policy with nothing inline or foreign', async ({ assert }) => {
    for (const path of ['/', '/login', '/missing', '/admin', '/api/v1/events', '/healthz']) {
      const { headers } = await ask(path)
      assert.equal(headers.get('strict-transport-security'), 'max-age=31536000')
      assert.equal(headers.get('x-content-type-options'), 'nosniff')
      assert.sameMembers(headers.get('content-security-policy').split('; '), [
        "default-src 'self'",
        "img-src 'self' data:",
        "object-src 'none'",
        "base-uri 'none'",
        "frame-ancestors 'none'",
        "form-action 'self' https://checkout.stripe.com https://www.facebook.com https://www.instagram.com",
      ])
    }
  })

  test('only a candidate’s page may frame a video’s player', async ({ assert }) => {
    const { headers } = await ask('/candidates/1')
    assert.match(
      headers.get('content-security-policy'),
      /; frame-src https:\/\/www.youtube-nocookie/
    )
  })

  /** A voter's cookie is only written to one who has sent it, here to take it away. */
  async function cookiesSetBy(path) {
    const { headers } = await ask(path, { headers: { cookie: '__Host-tiara-session=ended' } })
    return headers.getSetCookie()
  }

  test('every cookie is Secure, HttpOnly and SameSite', async ({ assert }) => {
    for (const path of ['/admin/login', '/auth/facebook', '/me']) {
      const cookies = await cookiesSetBy(path)
      assert.isNotEmpty(cookies)
      const wanted = ['Secure', 'HttpOnly', 'SameSite=Lax']
      for (const cookie of cookies) assert.includeMembers(cookie.split('; '), wanted)
    }
  })

  test('only this host can set its cookies', async ({ assert }) => {
    const names = {
      '/admin/login': '__Host-tiara-staff',
      '/me': '__Host-tiara-session',
      '/auth/facebook': '__Host-tiara-sign-in',
    }
    for (const [path, name] of Object.entries(names)) {
      const [cookie] = await cookiesSetBy(path)
      assert.equal(cookie.split('=')[0], name)
      assert.includeMembers(cookie.split('; '), ['Path=/'])
      assert.notInclude(cookie, 'Domain=')
    }
  })

  test('forwarded headers from anyone but a listed proxy are ignored', async ({ assert }) => {
    const headers = { 'x-forwarded-for': '203.0.113.9', 'x-forwarded-host': 'other.example' }
    const door = await ask('/admin/login', { headers })
    assert.equal(door.status, 200)
    assert.notInclude(await (await ask('/guide', { headers })).text(), 'other.example')

    const consent = new URL((await ask('/auth/facebook', { headers })).headers.get('location'))
    assert.equal(consent.origin, 'https://www.facebook.com')
    assert.equal(
      consent.searchParams.get('redirect_uri'),
      'https://localhost/auth/facebook/callback'
    )
  })

  test('the fullest log holds no secret, token or email, and no forged line', async ({
    assert,
  }) => {
    const door = await ask('/admin/login')
    const cookie = door.headers.getSetCookie()[0].split(';')[0]
    const [, token] = /name=['"]_csrf['"] value=['"]([^'"]+)/.exec(await door.text())
    const typed = {
      email: 'staff@example.com',
      password: 'her own password',
      oneTimePassword: 'HERCODE',
    }
    const body = new URLSearchParams({ ...typed, _csrf: token })
    await ask('/admin/login', { method: 'POST', headers: { cookie }, body })
    await ask('/auth/facebook/callback?code=oauth-code&state=%0D%0Aforged')
    await ask('/webhooks/facebook/data-deletion', { method: 'POST', body })
    await ask('/receipts/ABCDE-FGHJK-MNPQR-STVWX')
    await ask('/legal/terms', { headers: { 'x-request-id': '"}\\n{"forged":"' } })
    await server.printed(/legal\/:name/)

    assert.include(server.stdout, 'Staff credentials were refused')
    for (const line of server.stdout.trim().split('\n'))
      assert.notProperty(JSON.parse(line), 'forged')
    const secrets = [
      ...Object.values({ ...SECRETS, ...typed }),
      token,
      cookie.slice(-30),
      'oauth-code',
      'FGHJK',
    ]
    for (const secret of secrets) assert.notInclude(server.stdout + server.stderr, secret)
  })
})
