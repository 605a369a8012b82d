import { test } from '@japa/runner'
import router from '@adonisjs/core/services/router'
import { UserFactory } from '#database/factories/user_factory'
import { count } from '#tests/support/database'
import { staffVisitor } from '#tests/support/staff'
import { Visitor } from '#tests/support/visitor'

/** The rules are stated here by path, apart from the areas that the routes themselves name. */
const OPEN_TO_ALL = /^\/admin\/(login|setup\/:token)$/
const HER_OWN = /^\/admin\/(account|logout)\b/
const EDITORS = /^\/admin\/(candidates|entries|photos|events)\b/
const SUPPORTS = /^\/admin\/(packages|purchases|journal|payouts|exports|voters)\b/
const NEVER_EDITORS = /refund|purchase|voter|vote|result/

const MAY = {
  owner: () => true,
  auditor: ({ method, pattern }) => method === 'GET' || HER_OWN.test(pattern),
  support: ({ pattern }) =>
    ['/admin', '/admin/*'].includes(pattern) || HER_OWN.test(pattern) || SUPPORTS.test(pattern),
  editor: ({ pattern }) =>
    ['/admin', '/admin/*'].includes(pattern) ||
    HER_OWN.test(pattern) ||
    (EDITORS.test(pattern) && !NEVER_EDITORS.test(pattern)),
}

const LIKELY_VALUES = ['999999999', '00000000-0000-4000-8000-000000000000', '0'.repeat(16)]

/** Every verb of every guarded route, with signing out last. */
function adminRoutes() {
  return router
    .toJSON()
    .root.filter(({ pattern }) => /^\/admin\b/.test(pattern) && !OPEN_TO_ALL.test(pattern))
    .flatMap(({ pattern, methods, matchers }) => {
      const path = pattern.replace(/:(\w+)\??/g, (_, name) => valueFor(matchers[name]?.match))
      return methods.filter((it) => it !== 'HEAD').map((method) => ({ method, pattern, path }))
    })
    .sort((a, b) => Number(a.path === '/admin/logout') - Number(b.path === '/admin/logout'))
}

/** Something that a parameter accepts: a usual id, or a word from its own pattern. */
function valueFor(matcher = /./) {
  const values = [...LIKELY_VALUES, ...(matcher.source.match(/[a-z][\w-]*/gi) ?? []), '1', 'a']
  return values.find((value) => matcher.test(value))
}

/** The routes whose answer to `visitor` is not as `isRight` expects. */
async function walk(visitor, isRight) {
  const wrong = []
  for (const route of adminRoutes()) {
    const { method, path } = route
    const body = method === 'GET' ? undefined : new URLSearchParams({ _csrf: visitor.csrfToken })
    const answer = await visitor.request(path, { method, body, follow: false })
    const isReached = router.match(path, method, false)?.route.pattern === route.pattern
    if (!isReached || !isRight(route, answer)) wrong.push(`${method} ${path}: ${answer.status}`)
  }
  return wrong
}

function leadsToSignIn({ headers }) {
  return Boolean(headers.get('location')?.startsWith('/admin/login'))
}

test.group('Every /admin route', () => {
  test('sends a visitor or a voter to sign in', async ({ assert }) => {
    assert.isAbove(adminRoutes().length, 10)
    for (const visitor of [new Visitor(), Visitor.as(await UserFactory.create())]) {
      await visitor.get('/admin/login')
      assert.deepEqual(await walk(visitor, (_, answer) => leadsToSignIn(answer)), [])
    }
  })

  for (const [role, may] of Object.entries(MAY)) {
    test(`admits the role ${role} where it is allowed, and nowhere else`, async ({ assert }) => {
      const visitor = await staffVisitor(role)
      await visitor.get('/admin/account')
      const wrong = await walk(visitor, (route, answer) => {
        if (!may(route)) return answer.status === 403
        if (answer.status === 403 || answer.status === 500) return false
        return leadsToSignIn(answer) === (route.path === '/admin/logout')
      })
      assert.deepEqual(wrong, [])
      if (role === 'auditor') assert.equal(await count('changes'), 0)
    })
  }

  test('that names no area is closed even to an owner', async ({ assert, cleanup }) => {
    const steps = router.findOrFail('admin.changes.index').middleware.all()
    const [can] = [...steps].filter(({ name }) => name === 'can')
    can.name = 'another'
    cleanup(() => void (can.name = 'can'))
    assert.equal((await (await staffVisitor()).get('/admin/changes')).status, 403)
  })

  test('refuses a change without the form’s token', async ({ assert }) => {
    const owner = await staffVisitor()
    for (const { method, path } of adminRoutes().filter((route) => route.method !== 'GET')) {
      const body = new URLSearchParams({ _method: 'GET' })
      const { status } = await owner.request(path, { method, body, follow: false })
      assert.equal(status, 403, `${method} ${path}`)
    }
  })

  test('that is refused or missing says so within the back office', async ({ assert }) => {
    const editor = await staffVisitor('editor')
    const statuses = { 'purchases': 403, 'candidates/999999999': 404, 'no/such/page': 404 }
    for (const [path, status] of Object.entries(statuses)) {
      const page = await editor.get(`/en/admin/${path}`)
      assert.equal(page.status, status)
      assert.include(page.textsOf('.office__menu a'), 'Candidates')
    }
    assert.equal((await editor.post('/admin/logout', { _csrf: 'stale' })).$('.office').length, 1)
  })

  test('in her menu is one that she may open', async ({ assert }) => {
    const page = await (await staffVisitor('editor')).get('/en/admin/account')
    assert.deepEqual(page.textsOf('details nav div:has(p) a'), [
      'Dashboard',
      'Candidates',
      'Events',
    ])
  })
})
