import { test } from '@japa/runner'
import logger from '@adonisjs/core/services/logger'
import { providers } from '#config/ally'
import { metaErrorIn } from '#gateways/meta/meta_error'
import { authorize, signIn } from '#tests/support/accounts'
import { override } from '#tests/support/checkout'
import { sandbox } from '#tests/support/environment'
import { Visitor } from '#tests/support/visitor'

const PROVIDERS = ['facebook', 'instagram']

test.group('The log of a failed sign-in', (group) => {
  let lines

  group.each.setup((running) => {
    lines = []
    const child = logger.child.bind(logger)
    const warn = (line) => lines.push(line)
    const spy = { child: (...args) => Object.assign(child(...args), { warn }) }
    override(logger.use(), spy, (undo) => running.cleanup(undo))
    override(logger, spy, (undo) => running.cleanup(undo))
  })

  test('tells a wrong secret from a wrong redirect address at {$self}')
    .with(PROVIDERS)
    .run(async ({ assert, cleanup }, provider) => {
      const codes = []
      for (const wrong of [{ callbackUrl: 'http://localhost/other' }, { clientSecret: 'old' }]) {
        const visitor = new Visitor()
        const callback = await authorize(visitor, { provider })
        codes.push(new URL(callback).searchParams.get('code'))
        let undo
        override(providers[provider], wrong, (it) => cleanup((undo = it)))
        await visitor.get(callback)
        undo()
      }

      assert.containSubset(lines, [
        { provider, status: 400, meta: { message: 'The redirect URI differs.' } },
        { provider, meta: { type: 'OAuthException', message: 'Invalid client secret.' } },
      ])
      for (const code of codes) assert.notInclude(JSON.stringify(lines), code)
    })

  test('has what the dialog or the profile call of {$self} said')
    .with(PROVIDERS)
    .run(async ({ assert }, provider) => {
      for (const on of ['dialog', 'profile']) {
        sandbox.meta.faults.add({ on, status: 400 })
        await signIn(new Visitor(), { provider })
      }
      assert.deepEqual(lines[0].meta, { type: 'server_error' })
      assert.include(lines[1].meta, { code: '4', trace: 'Sandbox' })
    })

  test('leaves out a token that Meta quotes', async ({ assert }) => {
    const error = { code: 190, message: `Malformed access token EAAG${'x1Z'.repeat(40)}` }
    const meta = await metaErrorIn({}, Response.json({ error }, { status: 400 }))
    assert.deepEqual(meta, { code: '190', message: 'Malformed access token [hidden]' })
    assert.isUndefined(await metaErrorIn({ code: 'hers' }))
    assert.isUndefined(await metaErrorIn({}, new Response('<html>', { status: 502 })))
  })
})
