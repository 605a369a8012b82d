import { test } from '@japa/runner'
import router from '@adonisjs/core/services/router'
import { CreditPackageFactory } from '#database/factories/credit_package_factory'
import { UserFactory } from '#database/factories/user_factory'
import SetupLink from '#models/staff/setup_link'
import Submission from '#support/submission'
import { travel } from '#tests/support/clock'
import { createContest } from '#tests/support/contest'
import { count } from '#tests/support/database'
import { codeFor, followSetupLink, PASSWORD, staffVisitor } from '#tests/support/staff'
import { Visitor } from '#tests/support/visitor'

/** Sends one form twice, and shows the second answer, as a browser does. */
const TAPS = {
  'before the first is answered': async (visitor, selector, fields) => {
    const taps = [0, 1].map(() => twinOf(visitor).submit(selector, fields))
    const pages = await Promise.all(taps)
    // Staff's flash is in a row that both requests share, and only a browser's last page is seen.
    return pages.find((page) => page.notice) ?? pages[1]
  },
  'when its answer was lost': async (visitor, selector, fields) => {
    await twinOf(visitor).submit(selector, fields)
    return visitor.submit(selector, fields)
  },
  'when its cookies were already taken': async (visitor, selector, fields) => {
    const { page } = visitor
    await visitor.submit(selector, fields)
    return Object.assign(visitor, { page }).submit(selector, fields)
  },
}

function twinOf({ page, jar }) {
  return Object.assign(new Visitor(), { page, jar: jar.cloneSync() })
}

async function onHerPage() {
  const { entries } = await createContest()
  const [voter, path] = [await UserFactory.create(), `/en/candidates/${entries[0].candidateId}`]
  const visitor = Visitor.as(voter)
  await visitor.get(path)
  return { voter, visitor, path }
}

for (const [when, doubleTap] of Object.entries(TAPS)) {
  test.group(`A second tap, ${when}`, () => {
    test('on Vote gets the thanks and the receipt', async ({ assert }) => {
      const { visitor } = await onHerPage()
      const page = await doubleTap(visitor, '#vote button')
      assert.include(page.notice, 'Thank you for voting')
      assert.equal(await count('votes', { receipt_code: page.textOf('[data-receipt]') }), 1)
      assert.equal(await count('votes'), 1)
    })

    test('on Delete my account says that it is deleted', async ({ assert }) => {
      const { visitor } = await onHerPage()
      await visitor.get('/en/me/deletion')
      const page = await doubleTap(visitor, '[name=understood]', { understood: '1' })
      assert.equal(new URL(page.url).searchParams.get('outcome'), 'deleted')
      assert.include(page.notice, 'deleted')
    })

    test('on a ¥0 package shows the one claim', async ({ assert }) => {
      const { visitor, path } = await onHerPage()
      const { id } = await CreditPackageFactory.apply('free').create()
      await visitor.get(`${path}/purchases/new?package=${id}`)
      assert.match((await doubleTap(visitor, '[name=price]')).path, /^\/en\/me\/purchases\/./)
      assert.equal(await count('purchases'), 1)
    })

    test('in the back office adds one record', async ({ assert }) => {
      const owner = await staffVisitor()
      await owner.get('/en/admin/announcements/create')
      const page = await doubleTap(owner, '[name=title]', { title: 'お知らせ', body: '本文' })
      assert.isNotEmpty(page.notice)
      assert.isEmpty(page.textOf('[role=alert]'))
      assert.equal(await count('announcements'), 1)
    })
  })
}

test.group('Double taps', () => {
  test('sign staff in, though a code works only once', async ({ assert }) => {
    const email = 'first@example.com'
    const { secret } = await followSetupLink(await SetupLink.forFirstOwner(), { email })
    travel({ minutes: 1 })
    const visitor = new Visitor()
    await visitor.get('/admin/login')
    const fields = { email, password: PASSWORD, oneTimePassword: codeFor(secret) }
    const page = await TAPS['when its answer was lost'](visitor, '[name=password]', fields)
    assert.equal(page.path, '/admin')
  })

  test('are not new attempts: later, or from another page, a vote is refused', async ({
    assert,
  }) => {
    const { voter, visitor, path } = await onHerPage()
    const [later, elsewhere] = [twinOf(visitor), Visitor.as(voter)]
    await elsewhere.get(path)
    await visitor.submit('#vote button')

    assert.include((await elsewhere.submit('#vote button')).notice, 'already voted')
    travel({ seconds: 10 })
    assert.include((await later.submit('#vote button')).notice, 'already voted')
  })

  test('are not a form sent again with other contents', async ({ assert }) => {
    const { visitor } = await onHerPage()
    await visitor.get('/me')
    await twinOf(visitor).submit('[name=nickname]', { nickname: 'はな' })
    await visitor.submit('[name=nickname]', { nickname: 'ゆい' })
    assert.equal(await count('users', { nickname: 'ゆい' }), 1)
  })

  test('leave nothing stored by a stranger, or for long', async ({ assert }) => {
    await new Visitor().post('/me/nickname', { _submission: 'x' })
    assert.equal(await count('submissions'), 0)

    const { visitor } = await onHerPage()
    await visitor.get('/me')
    await visitor.submit('[name=nickname]', { nickname: 'はな' })
    await Submission.forgetOld()
    assert.equal(await count('submissions'), 1)
    travel({ minutes: 1 })
    await Submission.forgetOld()
    assert.equal(await count('submissions'), 0)
  })

  test('are looked for by every form’s route', ({ assert }) => {
    const unguarded = router.toJSON().root.filter(({ methods, middleware }) => {
      const names = [...middleware.all()].map(({ name }) => name)
      return !methods.includes('GET') && names.includes('shield') && !names.includes('doubleTap')
    })
    assert.sameMembers(
      unguarded.map(({ name }) => name),
      ['free_votes.store', 'invoices.addressed']
    )
  })
})
