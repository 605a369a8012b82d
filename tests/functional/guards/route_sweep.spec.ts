import { test } from '@japa/runner'
import { appUrl } from '#config/app'
import { draw, ROUNDS, SEED } from '#tests/support/guards/bad_input'
import { allRoutes, crawl, formsOn, routeAt } from '#tests/support/guards/crawl'
import { fullSite } from '#tests/support/guards/full_site'
import { requestFor, spoiled } from '#tests/support/guards/requests'
import { send } from '#tests/support/guards/sender'
import { Snapshot } from '#tests/support/guards/snapshot'
import { emptyQueue } from '#tests/support/jobs'
import { tamper } from '#tests/support/ledger'
import { Visitor } from '#tests/support/visitor'

const INTERNALS = /node_modules|\.[jt]s:\d+|\.edge\b|\bselect .* from "/
/** Tried on routes that name none of their own. */
const USUAL_QUERY = ['page', 'before', 'period', 'q', 'next', 'state', 'code']
const USUAL_BODY = ['reason', 'signed_request']

/** Each target is a form, or a page with its query as one, and the person who sends it. */
async function targetsOn(site) {
  const targets = new Map()
  const add = (visitor, form) => {
    const key = `${form.route.kind} ${form.verb === 'GET' || form.fields.map(({ name }) => name)}`
    const fields =
      form.verb === 'GET' ? [...(targets.get(key)?.fields ?? []), ...form.fields] : form.fields
    const once = new Map(fields.map((field) => [field.name, field]))
    targets.set(key, { visitor, ...form, ...targets.get(key), fields: [...once.values()] })
  }

  const isStaffs = (path) => path.startsWith('/admin')
  for (const visitor of [site.voter, site.owner]) {
    const isOwner = visitor === site.owner
    const pages = await crawl(visitor, site.entrances, 4, (path) => isStaffs(path) === isOwner)
    for (const page of pages) {
      const url = new URL(page.url)
      const fields = [...url.searchParams].map(([name, value]) => ({ name, value }))
      add(visitor, { route: page.route, verb: 'GET', url, referer: page.url, fields })
      for (const form of await formsOn(page)) add(visitor, form)
    }
  }

  const found = [...targets.values()]
  const ids = [
    ...new Set([...site.ids, ...found.flatMap(({ route }) => Object.values(route.params).flat())]),
  ]
  for (const route of allRoutes()) {
    const visitor = isStaffs(route.pattern) ? site.owner : site.voter
    const own = found.filter((target) => target.route.id === route.id)
    const forms = own.length > 0 ? own : [guessedForm(route, visitor, ids)]
    for (const form of forms) {
      add(visitor, route.method === 'GET' ? { ...form, fields: queryOf(route, form) } : form)
    }
  }
  return { targets: [...targets.values()], ids: [...ids, site.othersPurchase.id].map(String) }
}

/** For a route that no page shows, as things stand. */
function guessedForm({ pattern, method, matchers }, visitor, ids) {
  const path = pattern.replace('*', 'anything').replace(/:(\w+)\??/g, (_, name) => {
    const fitting = { provider: 'facebook', sessionKey: 's1', key: 'final', eventKey: 'final' }[
      name
    ]
    return fitting ?? ids.find((id) => matchers[name]?.match?.test(id) ?? true)
  })
  const url = new URL(path, appUrl)
  const typed = USUAL_BODY.map((name) => ({ name, value: 'Typed text' }))
  const fields = method === 'GET' ? [] : [{ name: '_csrf', value: visitor.csrfToken }, ...typed]
  return { route: routeAt(url, method), verb: method, url, referer: url.href, fields }
}

function queryOf(route, { fields }) {
  const declared = [...route.middleware.all()].flatMap(({ args }) => args?.parameters ?? [])
  const names = declared.length + fields.length > 0 ? [...declared, 'page'] : USUAL_QUERY
  return [...names.map((name) => ({ name, value: null })), ...fields]
}

test.group('The sweep of routes', (group) => {
  group.each.setup(emptyQueue)

  test('bad input gets no 500, hang or trace, and a refusal saves nothing', async ({ assert }) => {
    const site = await fullSite()
    // Yesterday's vote falls outside the period, which brings out the form that voids it.
    await tamper(`update voting_periods set starts_at = '2026-04-10T00:00+09' where is_active`)
    site.entrances.push(`/admin/ledger/${site.period.id}/voiding/new`)
    const { targets, ids } = await targetsOn(site)
    const snapshot = await Snapshot.take()
    const faults = []
    const reached = new Set()
    const tally = { sent: 0, refused: 0, saved: 0 }

    async function attempt({ visitor, route }, request) {
      // A copy, so that signing out or deleting her account lasts only for this attempt.
      const copy = Object.assign(new Visitor(), { jar: visitor.jar.cloneSync() })
      const body = JSON.stringify(String(request.body ?? '').replace(/_csrf.{30,60}?[&,]/, ''))
      const shown = `${request.method} ${request.path.slice(0, 200)} ${body.slice(-200)}`
      const note = (fault) => {
        faults.push(`${fault}: ${shown} ${JSON.stringify(request.headers)}`)
      }
      const judge = ({ status, body: text, path }) => {
        if (status >= 500) note(`${status} at ${path.slice(0, 60)}`)
        if (status >= 400 && INTERNALS.test(text)) note('Shows internals')
      }

      const page = await send(copy, request).catch((error) => void note(error.message))
      if (!page) return
      judge(page)
      const back = URL.parse(page.headers.get('location') ?? 'none:', appUrl)
      if (page.isRefused && back?.origin === appUrl) {
        judge(await send(copy, { path: back.pathname + back.search, method: 'GET' }))
      }

      // Following a link to a sponsor is the one GET that is meant to be recorded.
      const restored = await snapshot.restore()
      const isCounted = page.pattern === '/sponsors/:id/visit' && page.status === 302
      const changed = restored.filter((table) => !(isCounted && table === 'public.sponsor_clicks'))
      // A check that finds differences is told in red, and is recorded like any other.
      const isCheck = page.pattern === '/admin/ledger/:id/checks'
      const unwanted = changed.filter((table) => !(isCheck && table === 'public.ledger_checks'))
      if (unwanted.length > 0 && (page.isRefused || request.method === 'GET'))
        note(`Saved ${changed}`)
      if (route.id.endsWith(` ${page.pattern}`) && page.status !== 403) reached.add(route.id)
      tally.sent++
      tally.refused += Number(page.isRefused)
      tally.saved += Number(changed.length > 0)
      return changed.length > 0
    }

    const forms = targets.filter(({ verb }) => verb !== 'GET')
    const savers = new Set()
    for (const target of targets) {
      if (await attempt(target, await requestFor(target))) savers.add(target)
      const isPublic = target.verb === 'GET' && target.visitor === site.voter
      const requests = await draw(spoiled(target, ids), target.route.kind)
      for (const [index, request] of requests.entries()) {
        // Without a session, the shared cache is in the way.
        const visitor = isPublic && index % 2 ? site.stranger : target.visitor
        await attempt({ ...target, visitor }, await request)
      }
    }

    if (process.env.SWEEP_ROUNDS) {
      console.log({ routes: reached.size, forms: forms.length, saving: savers.size, ...tally })
    }
    assert.deepEqual(faults, [], `SWEEP_SEED=${SEED} SWEEP_ROUNDS=${ROUNDS}`)
    assert.deepEqual(
      allRoutes()
        .map(({ id }) => id)
        .filter((id) => !reached.has(id)),
      []
    )
    assert.isAbove(savers.size, forms.length / 2, 'Most forms must get as far as saving')
  }).disableTimeout()

  test('another voter’s purchase is not found', async ({ assert }) => {
    const { voter, purchase, othersPurchase } = await fullSite()
    await voter.get('/me')
    const routes = allRoutes().filter(({ pattern }) => /^\/me\/.*:id/.test(pattern))
    assert.isNotEmpty(routes)
    for (const { method, pattern } of routes) {
      const statusFor = async ({ id }) =>
        (await voter[method.toLowerCase()](pattern.replace(':id', id))).status
      assert.deepEqual([await statusFor(purchase), await statusFor(othersPurchase)], [200, 404])
    }
  })
})
