import { test } from '@japa/runner'
import hash from '@adonisjs/core/services/hash'
import { allowList, staffAccess } from '#config/auth'
import { StaffMemberFactory } from '#database/factories/staff_member_factory'
import Change from '#models/change'
import SetupLink from '#models/staff/setup_link'
import Authenticator from '#support/crypto/authenticator'
import { assetPath } from '#support/http/assets'
import { travel } from '#tests/support/clock'
import { needsRealServer } from '#tests/support/requirements'
import { codeFor, PASSWORD, staffVisitor } from '#tests/support/staff'
import { Visitor } from '#tests/support/visitor'

const authenticator = new Authenticator()
const code = () => codeFor(authenticator.secret)
let passwordHash

async function createOwner(attributes = {}) {
  passwordHash ??= await hash.make(PASSWORD)
  const encryptedSecret = authenticator.encrypted
  return StaffMemberFactory.merge({ passwordHash, encryptedSecret, ...attributes }).create()
}

async function signIn(fields = {}, path = '/admin/account') {
  const visitor = new Visitor()
  await visitor.get(path)
  await visitor.submit('[name=password]', {
    email: 'owner@example.com',
    password: PASSWORD,
    oneTimePassword: code(),
    ...fields,
  })
  return visitor
}

async function isSignedIn(visitor) {
  return (await visitor.get('/admin/account')).path === '/admin/account'
}

test.group('Staff sign-in', () => {
  test('leads on to the page that she wanted, under a new session id', async ({ assert }) => {
    await createOwner()
    const visitor = new Visitor()
    const form = await visitor.get('/en/admin/staff?from=mail')
    const before = visitor.jar.getCookieStringSync(form.url)
    const page = await visitor.submit('[name=password]', {
      email: ' Ｏwner@Example.com',
      password: PASSWORD,
      oneTimePassword: code()
        .replace(/\d/g, (digit) => '０１２３４５６７８９'[digit])
        .replace(/.../, '$& '),
    })

    assert.isTrue(page.url.endsWith('/en/admin/staff?from=mail'))
    assert.equal(page.headers.get('cache-control'), 'private, no-store')
    assert.isFalse(await isSignedIn(new Visitor({ cookie: before })))
    assert.equal((await Change.firstOrFail()).action, 'staff.sign_in')
  })

  test('leads nowhere outside the back office', async ({ assert }) => {
    await createOwner()
    const visitor = await signIn({ next: '/ranking' })
    assert.equal(visitor.page.path, '/admin')
  })

  test('every failure reads alike, and keeps only the email', async ({ assert }) => {
    await createOwner()
    const notices = new Set()
    for (const wrong of [
      { password: 'another password' },
      { oneTimePassword: 'ABCD-EFGH' },
      { email: 'nobody@example.com' },
    ]) {
      const { page } = await signIn(wrong)
      assert.equal(page.path, '/admin/login')
      assert.equal(page.$('[name=email]').val(), wrong.email ?? 'owner@example.com')
      assert.equal(page.$('[name=password]').val() + page.$('[name=oneTimePassword]').val(), '')
      notices.add(page.notice)
    }
    assert.equal(notices.size, 1)
  })

  test('a code works once, and only near its time', async ({ assert }) => {
    await createOwner()
    const stale = code()
    travel({ seconds: 60 })
    assert.isFalse(await isSignedIn(await signIn({ oneTimePassword: stale })))

    const slow = code()
    travel({ seconds: 30 })
    assert.isTrue(await isSignedIn(await signIn({ oneTimePassword: slow })))
    assert.isFalse(await isSignedIn(await signIn({ oneTimePassword: slow })))
    assert.isTrue(await isSignedIn(await signIn()))
  })

  test('a recovery code works once, and a wrong password does not spend it', async ({ assert }) => {
    const [first] = await (await createOwner()).renewRecoveryCodes()
    const typed = { oneTimePassword: first.toLowerCase() }
    assert.isFalse(await isSignedIn(await signIn({ ...typed, password: 'another password' })))
    assert.include((await signIn(typed)).page.text, '残り9個')
    assert.isFalse(await isSignedIn(await signIn(typed)))
  })

  test('ten wrong codes in a row pause the account for half an hour', async ({ assert }) => {
    const owner = await createOwner({ failedAttempts: 8 })
    await signIn({ oneTimePassword: 'the ninth' })
    assert.isTrue(await isSignedIn(await signIn()))
    assert.equal((await owner.refresh()).failedAttempts, 0)

    await owner.merge({ failedAttempts: 9 }).save()
    await signIn({ oneTimePassword: 'the tenth' })
    travel({ minutes: 29 })
    assert.isFalse(await isSignedIn(await signIn()))
    assert.lengthOf(await Change.findManyBy({ action: 'staff.pause' }), 1)
    travel({ minutes: 1 })
    assert.isTrue(await isSignedIn(await signIn()))
  })

  test('someone who knows only her email cannot pause the account', async ({ assert }) => {
    const owner = await createOwner({ failedAttempts: 9 })
    await signIn({ password: 'a guess' })
    assert.equal((await owner.refresh()).failedAttempts, 9)
    assert.isTrue(await isSignedIn(await signIn()))
  })

  test('a session ends after 30 idle minutes', async ({ assert }) => {
    await createOwner()
    const visitor = await signIn()
    travel({ minutes: 29 })
    assert.isTrue(await isSignedIn(visitor))
    travel({ minutes: 30 })
    assert.isFalse(await isSignedIn(visitor))
    assert.include(visitor.page.notice, '有効期限')
  })

  test('a busy session ends after 12 hours', async ({ assert }) => {
    await createOwner()
    const visitor = await signIn()
    for (let minutes = 24; minutes <= 720; minutes += 24) {
      travel({ minutes: 24 })
      assert.equal(await isSignedIn(visitor), minutes < 720)
    }
  })

  test('signing out ends the session on the server', async ({ assert }) => {
    const visitor = await staffVisitor('auditor')
    const page = await visitor.get('/admin/account')
    const copy = new Visitor({ cookie: visitor.jar.getCookieStringSync(page.url) })
    assert.isTrue(await isSignedIn(copy))
    await visitor.submit('#sign-out')
    assert.isFalse(await isSignedIn(copy))
  })

  test('a new password refused as guessable leaves her code unspent', async ({ assert }) => {
    const visitor = await staffVisitor(await createOwner())
    const proof = { password: PASSWORD, oneTimePassword: code() }
    const changeTo = (newPassword) =>
      visitor.submit('[name=newPassword]', { ...proof, newPassword, newPasswordAgain: newPassword })

    await visitor.get('/admin/account/password')
    assert.include((await changeTo('password12345')).text, '推測されやすい')
    assert.include((await changeTo('梅の雨が鎌倉に降る六月の午後')).notice, 'パスワードを変更し')
  })

  test('a new password needs the old one, and ends her other sessions', async ({ assert }) => {
    const owner = await createOwner()
    const [here, elsewhere] = [await staffVisitor(owner), await staffVisitor(owner)]
    const newPassword = '梅の雨が鎌倉に降る六月の午後'
    const change = (password) =>
      here.submit('[name=newPassword]', {
        password,
        oneTimePassword: code(),
        newPassword,
        newPasswordAgain: newPassword,
      })

    const unfinishedSetup = await SetupLink.renew(owner)
    await here.get('/admin/account/password')
    await change('not the old one')
    assert.isTrue(await isSignedIn(elsewhere))
    await change(PASSWORD)
    assert.isFalse(await isSignedIn(elsewhere))
    assert.isTrue(await isSignedIn(here))
    assert.equal((await elsewhere.get(unfinishedSetup)).status, 404)

    travel({ minutes: 1 })
    assert.isFalse(await isSignedIn(await signIn()))
    assert.isTrue(await isSignedIn(await signIn({ password: newPassword })))
  })

  test('she can renew her codes, end other sessions and replace her app', async ({ assert }) => {
    const owner = await createOwner()
    const [old] = await owner.renewRecoveryCodes()
    const [here, elsewhere] = [await staffVisitor(owner), await staffVisitor(owner)]
    const renew = async (part, oneTimePassword) => {
      await here.get(`/admin/account/${part}`)
      return here.submit('[name=password]', { password: PASSWORD, oneTimePassword })
    }

    const codes = (await renew('codes', code())).textsOf('[data-recovery-code]')
    assert.lengthOf(codes, 10)
    assert.equal((await renew('sessions', old)).path, '/admin/account/sessions')
    await renew('sessions', codes[0])
    assert.isFalse(await isSignedIn(elsewhere))
    assert.match((await renew('authenticator', codes[1])).path, /^\/admin\/setup\//)
  })

  test('an allow-list shuts the back office, and nothing else', async ({ assert, cleanup }) => {
    const usual = { ...staffAccess }
    cleanup(() => void Object.assign(staffAccess, usual))
    staffAccess.isAllowedAddress = allowList('203.0.113.0/24, 2001:db8::1')
    const owner = await staffVisitor()
    const statusFrom = async (address, path) =>
      (await owner.get(path, { headers: { 'x-forwarded-for': address } })).status

    assert.equal(await statusFrom('203.0.113.9', '/admin/account'), 200)
    assert.equal(await statusFrom('2001:db8::1', '/admin/account'), 200)
    for (const path of ['/admin/account', '/en/admin/login', '/admin/setup/any']) {
      assert.equal(await statusFrom('198.51.100.7', path), 403)
    }
    assert.include(owner.page.text, '198.51.100.7')
    assert.equal(await statusFrom('198.51.100.7', assetPath('site.css')), 200)
    assert.throws(() => allowList('the office'), /ADMIN_ALLOWED_ADDRESSES/)
  })
})

test.group('Staff sign-ins at once', (group) => {
  group.tap(needsRealServer)

  test('one code lets one of them in', async ({ assert }) => {
    const [recoveryCode] = await (await createOwner()).renewRecoveryCodes()
    for (const oneTimePassword of [code(), recoveryCode]) {
      const visitors = await Promise.all([1, 2, 3].map(() => signIn({ oneTimePassword })))
      assert.lengthOf(
        visitors.filter(({ page }) => page.path === '/admin/account'),
        1
      )
    }
  })

  test('every wrong code is counted', async ({ assert }) => {
    const owner = await createOwner({ failedAttempts: 7 })
    await Promise.all([1, 2, 3].map(() => signIn({ oneTimePassword: 'another code' })))
    assert.isTrue((await owner.refresh()).isPaused)
  })
})
