import { test } from '@japa/runner'
import { StaffMemberFactory } from '#database/factories/staff_member_factory'
import Change from '#models/change'
import SetupLink from '#models/staff/setup_link'
import StaffMember from '#models/staff/staff_member'
import { runCommand } from '#tests/support/ace'
import { at, travel } from '#tests/support/clock'
import { TESTER } from '#tests/support/contest'
import { count, refusalOf, rows } from '#tests/support/database'
import { needsRealServer } from '#tests/support/requirements'
import { followSetupLink, PASSWORD, staffVisitor } from '#tests/support/staff'
import { Visitor } from '#tests/support/visitor'

const statusOf = async (url) => (await new Visitor().get(url)).status

async function invite(owner, email, role = 'editor') {
  await owner.get('/admin/staff')
  return (await owner.submit('[name=email]', { email, role })).textOf('[data-setup-link]')
}

async function confirm(visitor, member, act) {
  await visitor.get(`/admin/staff/${member.id}/${act}`)
  return visitor.submit('main form')
}

test.group('Set-up links', () => {
  test('admin:create prints a link that makes an owner, once', async ({ assert }) => {
    const { stdout: url } = await runCommand('admin:create', 'Hana@Example.com')
    const { page, secret, recoveryCodes, visitor } = await followSetupLink(url, {
      email: 'other@example.com',
    })

    assert.include(page.text, 'hana@example.com · オーナー')
    assert.lengthOf(recoveryCodes, 10)
    assert.notInclude((await visitor.get('/admin/account')).text, recoveryCodes[0])
    assert.equal(await statusOf(url), 404)

    const tables = ['staff_members', 'staff_sessions', 'changes']
    const stored = JSON.stringify(await Promise.all(tables.map((it) => rows(`table ${it}`))))
    for (const kept of [PASSWORD, secret, recoveryCodes[0], url.split('/').at(-1)]) {
      assert.notInclude(stored.replace(/[ -]/g, ''), kept.replace(/[ -]/g, ''))
    }
  })

  test('admin:create refuses what is no email or role', async ({ assert }) => {
    assert.equal((await runCommand('admin:create', 'hana')).exitCode, 1)
    assert.equal((await runCommand('admin:create', 'a@example.com', '--role=boss')).exitCode, 1)
    assert.equal(await count('setup_links'), 0)
  })

  test('admin:create resets a locked-out owner and ends her sessions', async ({ assert }) => {
    const owner = await StaffMemberFactory.merge({ pausedUntil: at('2100-01-01') }).create()
    const earlier = await staffVisitor(owner)
    const { stdout: url } = await runCommand('admin:create', owner.email)
    assert.equal((await earlier.get('/admin/staff')).path, '/admin/login')

    const { visitor } = await followSetupLink(url)
    assert.include((await visitor.get('/admin/staff')).textOf('tbody'), 'オーナー 有効')
    assert.equal(await count('staff_members'), 1)
  })

  test('a link lasts a day, or until a newer one is made', async ({ assert }) => {
    const { stdout: older } = await runCommand('admin:create', 'hana@example.com')
    const { stdout: newer } = await runCommand('admin:create', 'hana@example.com')
    travel({ hours: 23, minutes: 59 })
    assert.deepEqual([await statusOf(older), await statusOf(newer)], [404, 200])
    travel({ minutes: 1 })
    assert.equal(await statusOf(newer), 404)
  })

  test('the first owner types her own email, and only while there is none', async ({ assert }) => {
    const url = await SetupLink.forFirstOwner()
    await followSetupLink(url, { email: 'hana@example.com' })
    assert.equal((await StaffMember.findByOrFail({ role: 'owner' })).email, 'hana@example.com')
    assert.isNull(await SetupLink.forFirstOwner())
  })

  test('the first owner’s link is void once another owner exists', async ({ assert }) => {
    const url = await SetupLink.forFirstOwner()
    await StaffMemberFactory.create()
    const { page } = await followSetupLink(url, { email: 'owner@example.com' })
    assert.include(page.text, '使用済み')
    assert.equal((await StaffMember.firstOrFail()).passwordHash, 'unusable')
  })

  test('a weak password or wrong code is named, and the QR code stays', async ({ assert }) => {
    const url = await SetupLink.invite('hana@example.com', 'editor', { by: TESTER })
    const visitor = new Visitor()
    const both = (newPassword) => ({ newPassword, newPasswordAgain: newPassword })
    for (const [fields, field] of [
      [both('too short'), 'newPassword'],
      [both('abababababab'), 'newPassword'],
      [both('1qaz2wsx3edc'), 'newPassword'],
      [both('Password2026!'), 'newPassword'],
      [both('princessprincess'), 'newPassword'],
      [both('Hana@example.com1'), 'newPassword'],
      [{ newPasswordAgain: 'something different' }, 'newPasswordAgain'],
      [{ oneTimePassword: '12345' }, 'oneTimePassword'],
    ]) {
      const { page, secret } = await followSetupLink(url, fields, visitor)
      assert.equal(page.$('[aria-invalid]').attr('name'), field)
      assert.equal(page.textOf('[data-secret]'), secret)
    }
    const elsewhere = await new Visitor().get(url)
    assert.notEqual(elsewhere.textOf('[data-secret]'), visitor.page.textOf('[data-secret]'))
    assert.equal(await count('staff_members'), 0)
  })
})

test.group('Managing staff', () => {
  test('an owner invites someone in a role', async ({ assert }) => {
    const owner = await staffVisitor()
    const { page } = await followSetupLink(await invite(owner, 'aoi@example.com', 'auditor'))
    assert.include(page.text, 'aoi@example.com · 監査担当')

    assert.equal(await invite(owner, 'AOI@example.com'), '')
    assert.include(owner.page.textOf('#email-error'), 'すでにスタッフ')
  })

  test('an invitation can be cancelled', async ({ assert }) => {
    const owner = await staffVisitor()
    const url = await invite(owner, 'aoi@example.com')
    await owner.submit('tbody form')
    assert.equal(await statusOf(url), 404)
  })

  for (const act of ['removal', 'reset']) {
    test(`a ${act} ends her sessions and the links that she made`, async ({ assert }) => {
      const [owner, other] = [await staffVisitor(), await staffVisitor()]
      const url = await invite(other, 'friend@example.com', 'owner')
      await confirm(owner, other.member, act)

      assert.equal((await other.get('/admin/staff')).path, '/admin/login')
      assert.equal(await statusOf(url), 404)
      const change = await Change.query().orderBy('id', 'desc').firstOrFail()
      assert.equal(change.actorName, 'owner@example.com')
      assert.equal((change.before ?? change.after).email, 'owner2@example.com')
    })
  }

  test('a removed person cannot return through her reset link', async ({ assert }) => {
    const [owner, editor] = [
      await staffVisitor(),
      await StaffMemberFactory.apply('editor').create(),
    ]
    const url = (await confirm(owner, editor, 'reset')).textOf('[data-setup-link]')
    assert.equal(await statusOf(url), 200)
    await confirm(owner, editor, 'removal')
    assert.equal(await statusOf(url), 404)
  })

  test('a new role holds from her next request', async ({ assert }) => {
    const [owner, other] = [await staffVisitor(), await staffVisitor()]
    const url = await invite(other, 'friend@example.com', 'owner')
    await owner.get(`/admin/staff/${other.member.id}/edit`)
    await owner.submit('[name=role]', { role: 'editor' })
    assert.equal((await other.get('/admin/staff')).status, 403)
    assert.equal(await statusOf(url), 404)
  })

  test('the last owner who can sign in stays one', async ({ assert }) => {
    const owner = await staffVisitor()
    await StaffMemberFactory.apply('notSetUp').create()
    assert.include((await confirm(owner, owner.member, 'removal')).notice, 'オーナーがいなくなる')
    assert.include((await confirm(owner, owner.member, 'reset')).notice, '自分のアカウント')
    await owner.get(`/admin/staff/${owner.member.id}/edit`)
    await owner.submit('[name=role]', { role: 'auditor' })
    assert.include(owner.page.notice, 'オーナーがいなくなる')
    assert.equal(await refusalOf('delete from staff_members'), 'staff_members_keep_an_owner')
  })
})

test.group('Staff changes at once', (group) => {
  group.tap(needsRealServer)

  test('two owners who remove each other leave one', async ({ assert }) => {
    const owners = [await StaffMemberFactory.create(), await StaffMemberFactory.create()]
    await Promise.allSettled(owners.map((owner) => owner.remove(TESTER)))
    assert.equal(await count('staff_members'), 1)
  })

  test('a link followed twice sets up one of them', async ({ assert }) => {
    const url = await SetupLink.invite('hana@example.com', 'owner', { by: TESTER })
    const results = await Promise.all([followSetupLink(url), followSetupLink(url)])
    assert.sameMembers(
      results.map(({ page }) => page.status),
      [200, 404]
    )
  })
})
