import { test } from '@japa/runner'
import * as fc from 'fast-check'
import { providerTimeout, providers } from '#config/ally'
import { appUrl } from '#config/app'
import User from '#models/user'
import { professionalIdOf } from '#sandbox/meta/replies'
import { destinationFor } from '#support/http/sign_in_destination'
import { authorize, signIn } from '#tests/support/accounts'
import { travel } from '#tests/support/clock'
import { count } from '#tests/support/database'
import { sandbox } from '#tests/support/environment'
import { Visitor } from '#tests/support/visitor'

const PROVIDERS = ['facebook', 'instagram']
const LONG_ID = '17841405793187219'

async function assertOfferedRetry(assert, visitor, page, outcome) {
  assert.equal(page.path, '/en/login')
  assert.equal(new URL(page.url).searchParams.get('outcome'), outcome)
  assert.isNotEmpty(page.notice)
  assert.equal(page.$('[data-provider=facebook]').attr('href'), '/en/auth/facebook?next=%2Fen%2Fme')
  assert.equal(await count('users'), 0)
  assert.isFalse(visitor.hasSession)
}

test.group('Signing in', () => {
  test('Facebook opens an account, and finds it again with her new name', async ({ assert }) => {
    const page = await signIn(new Visitor(), {
      id: LONG_ID,
      name: '架空 花',
      email: 'a@example.com',
    })
    assert.equal(page.path, '/me')
    assert.include(page.text, 'a@example.com')

    travel({ days: 2 })
    await signIn(new Visitor(), { id: LONG_ID, name: '架空\0 𠮷子', email: '' })
    const [voter, ...others] = await User.all()
    assert.isEmpty(others)
    assert.containSubset(voter.$attributes, { providerId: LONG_ID, name: '架空 𠮷子', email: null })
    assert.equal(voter.lastLoginAt.diff(voter.createdAt).as('days'), 2)
  })

  test('Instagram keeps long ids exact and has no email, with {$self} replies')
    .with(['flat', 'wrapped'])
    .run(async ({ assert }, shape) => {
      sandbox.meta.answerAs(shape)
      await signIn(new Visitor(), {
        provider: 'instagram',
        id: LONG_ID,
        name: '',
        email: 'a@example.com',
      })
      const voter = await User.firstOrFail()
      assert.containSubset(voter.$attributes, {
        providerId: LONG_ID,
        providerAccountId: professionalIdOf(LONG_ID),
        name: 'fictional_187219',
        email: null,
      })
    })

  test('an Instagram profile id sent as a bare number stays exact', async ({ assert }) => {
    sandbox.meta.faults.add({ on: 'profile', body: `{"id":${LONG_ID},"username":"x"}` })
    await signIn(new Visitor(), { provider: 'instagram' })
    assert.equal(await count('users', { provider_id: LONG_ID }), 1)
  })

  test('neither a shared email nor a shared id joins two people', async ({ assert }) => {
    await signIn(new Visitor(), { id: '1', email: 'same@example.com' })
    await signIn(new Visitor(), { id: '2', email: 'same@example.com' })
    await signIn(new Visitor(), { id: '1', provider: 'instagram' })
    assert.equal(await count('users'), 3)
  })

  test('she comes back where she was, in her language, which Meta is not told', async ({
    assert,
  }) => {
    const visitor = new Visitor()
    const login = await visitor.get('/en/me?page=2')
    const dialog = await visitor.get(login.$('[data-provider=facebook]').attr('href'))
    assert.include(dialog.text, 'This is a simulation')
    assert.notInclude(decodeURIComponent(dialog.url), '/en/me')

    const page = await visitor.submit('form')
    assert.equal(page.url, `${appUrl}/en/me?page=2`)
  })

  test('the session is renewed, and lasts 180 days', async ({ assert }) => {
    const visitor = new Visitor()
    const session = () =>
      visitor.jar.getCookiesSync(appUrl).find(({ key }) => key === 'tiara-session')
    await signIn(visitor)
    const before = session().value

    await visitor.get('/auth/instagram')
    await visitor.submit('form')
    assert.notEqual(session().value, before)
    assert.equal(session().maxAge, 180 * 86_400)
  })

  test('the sign-in page is shared, and sets no cookie', async ({ assert }) => {
    const page = await new Visitor().get('/login?next=/ranking&outcome=constructor')
    assert.match(page.headers.get('cache-control'), /^public/)
    assert.isEmpty(page.headers.getSetCookie())
    assert.isEmpty(page.notice)
  })

  test('going Back to the callback leaves her signed in where she was going', async ({
    assert,
  }) => {
    const visitor = new Visitor()
    const callback = await authorize(visitor)
    await visitor.get(callback)
    const page = await visitor.get(callback)
    assert.equal(page.path, '/me')
  })

  test('two tabs can each finish, and the first one’s form stays good', async ({ assert }) => {
    const first = new Visitor()
    const second = Object.assign(new Visitor(), { jar: first.jar })
    const backToFirst = await authorize(first, { id: '7', next: '/me' })
    const backToSecond = await authorize(second, { id: '7', next: '/en/guide' })

    assert.equal((await first.get(backToFirst)).path, '/me')
    assert.equal((await second.get(backToSecond)).path, '/en/guide')
    await first.submit('[name=nickname]', { nickname: 'はな' })
    assert.equal(await count('users', { nickname: 'はな' }), 1)
  })

  test('its one cookie is for this site alone', async ({ assert }) => {
    const { headers } = await new Visitor().get('/auth/facebook', { follow: false })
    assert.lengthOf(headers.getSetCookie(), 1)
    assert.match(headers.getSetCookie()[0], /^tiara-sign-in=.*; Path=\/; HttpOnly; SameSite=Lax$/)
  })

  test('in an Android app she is advised before Facebook can refuse', async ({ assert }) => {
    const start = (agent) => new Visitor({ 'user-agent': agent }).get('/en/auth/facebook?next=/me')
    const android = (more) => `Mozilla/5.0 (Linux; Android 15; Pixel${more} Chrome/140 Mobile`

    const inApp = await start(android('; wv)'))
    assert.match(
      inApp.$('[data-outside]').attr('href'),
      /^intent:\/\/.*\/en\/login\?next=.*me#Intent/
    )
    const anyway = new Visitor({ 'user-agent': android('; wv)') })
    assert.include((await anyway.get(inApp.$('[data-anyway]').attr('href'))).url, 'dialog/oauth')
    const inLine = await start(`${android('; wv)')} Line/15.1/IAB`)
    assert.match(inLine.$('[data-outside]').attr('href'), /&openExternalBrowser=1$/)

    for (const agent of [android(')'), `${android('; wv)')} [FB_IAB/FB4A]`, 'iPhone Line/15.1']) {
      assert.include((await start(agent)).url, 'dialog/oauth')
    }
  })

  test('a provider without credentials is not offered', async ({ assert, cleanup }) => {
    const { clientSecret } = providers.instagram
    providers.instagram.clientSecret = ''
    cleanup(() => void Object.assign(providers.instagram, { clientSecret }))

    const visitor = new Visitor()
    const login = await visitor.get('/login')
    assert.lengthOf(login.$('[data-provider]'), 1)
    for (const path of ['/auth/instagram', '/auth/instagram/callback', '/auth/twitter']) {
      const page = await visitor.get(path)
      assert.equal(page.status, 404)
    }
    const { status } = await sandbox.meta.notify('data-deletion', 'instagram', '1')
    assert.equal(status, 404)
  })
})

test.group('A sign-in that fails offers to try again', () => {
  test('cancelling at {$self}, whether or not the state is echoed')
    .with(PROVIDERS)
    .run(async ({ assert }, provider) => {
      const visitor = new Visitor()
      const cancelled = await signIn(visitor, { provider, next: '/en/me', decision: 'cancel' })
      await assertOfferedRetry(assert, visitor, cancelled, 'cancelled')

      sandbox.meta.faults.add({ on: 'dialog', cancel: true })
      const stateless = await signIn(visitor, { provider, next: '/en/me' })
      await assertOfferedRetry(assert, visitor, stateless, 'cancelled')
    })

  test('a return from {$self} without the state, its cookie, or both')
    .with(PROVIDERS)
    .run(async ({ assert }, provider) => {
      const visitor = new Visitor()
      const callback = new URL(await authorize(visitor, { provider, next: '/en/me' }))
      const otherBrowser = new Visitor()
      await assertOfferedRetry(
        assert,
        otherBrowser,
        await otherBrowser.get(callback),
        'interrupted'
      )

      callback.searchParams.delete('state')
      await assertOfferedRetry(assert, visitor, await visitor.get(callback), 'interrupted')

      for (const state of ['', '&state=', '&state=gcm.x.y.z', '&state[]=1']) {
        const page = await new Visitor().get(`${callback.pathname}${callback.search}${state}`)
        assert.include(page.url, '/login?outcome=interrupted')
      }
      assert.equal(await count('users'), 0)
    })

  test('a return with the state of another sign-in', async ({ assert }) => {
    const visitor = new Visitor()
    const theirs = await authorize(new Visitor(), { next: '/en/me' })
    await authorize(visitor, { next: '/en/me' })
    await assertOfferedRetry(assert, visitor, await visitor.get(theirs), 'interrupted')
  })

  const faults = [
    { on: 'dialog', status: 500 },
    { on: 'token', status: 500 },
    { on: 'token', body: '{}' },
    { on: 'token', body: '<html>' },
    { on: 'token', loseReply: true },
    { on: 'token', hang: true },
    { on: 'profile', status: 400 },
    { on: 'profile', body: '{"name":"No id"}' },
    { on: 'profile', body: 'null' },
    { on: 'profile', hang: true },
  ]
  test('an error, nonsense, a lost reply or silence from {$self}')
    .with(PROVIDERS)
    .run(async ({ assert, cleanup }, provider) => {
      const { ms } = providerTimeout
      cleanup(() => void Object.assign(providerTimeout, { ms }))
      for (const fault of faults) {
        providerTimeout.ms = fault.hang ? 200 : ms
        sandbox.meta.faults.clear()
        sandbox.meta.faults.add({ ...fault, times: 'always' })
        const visitor = new Visitor()
        const page = await signIn(visitor, { provider, next: '/en/me' })
        await assertOfferedRetry(assert, visitor, page, 'unavailable')
      }
    })

  test('a Facebook id that came as a number, and so may be rounded', async ({ assert }) => {
    sandbox.meta.faults.add({ on: 'profile', body: `{"id":${LONG_ID}}` })
    const visitor = new Visitor()
    await assertOfferedRetry(
      assert,
      visitor,
      await signIn(visitor, { next: '/en/me' }),
      'unavailable'
    )
  })
})

test.group('Where signing in leads', () => {
  test('a path of this site is kept, in the language asked for', ({ assert }) => {
    assert.equal(destinationFor('/candidates/3?a=1#vote', 'en'), '/en/candidates/3?a=1#vote')
    assert.equal(destinationFor('/en/candidates/3', 'ja'), '/candidates/3')
    assert.equal(destinationFor(`${appUrl}/en?a=1`), '/en?a=1')
    for (const unfit of [
      '//example.com',
      '/login',
      '/auth/facebook',
      `/${'a'.repeat(700)}`,
      ['/me'],
    ]) {
      assert.equal(destinationFor(unfit), '/')
    }
  })

  test('nothing leads off this site', async ({ assert }) => {
    const pieces = [
      '/',
      '\\',
      '/en',
      '.',
      '..',
      '\t',
      '\n',
      '@',
      'https:',
      'blob:',
      'example.com',
      '%2f',
      appUrl,
    ]
    const paths = fc.array(fc.constantFrom(...pieces), { maxLength: 6 }).map((all) => all.join(''))
    await fc.assert(
      fc.property(paths, fc.constantFrom('ja', 'en', undefined), (next, locale) => {
        assert.equal(new URL(destinationFor(next, locale), appUrl).origin, appUrl)
      }),
      { seed: 1, numRuns: 5000 }
    )
  })

  test('the longest destination survives the round trip', async ({ assert }) => {
    const next = `/me?x=${'a'.repeat(594)}`
    const visitor = new Visitor()
    const callback = await authorize(visitor, { next })
    assert.isBelow(visitor.jar.getCookieStringSync(appUrl).length, 4000)
    const page = await visitor.get(callback)
    assert.equal(page.url, appUrl + next)
  })
})
