import { test } from '@japa/runner'
import * as fc from 'fast-check'
import { describeError, scrub } from '#operations/log_scrubbing'

const scrubbed = (text) => JSON.parse(scrub(JSON.stringify({ text }))).text

test.group('Logs', () => {
  test('lose {name}')
    .with([
      { name: 'an email address', text: 'Key\nhana.k+x@example.co.jp', left: 'Key\n[hidden]' },
      {
        name: 'OAuth codes and tokens',
        text: 'GET /me?access_token=EAAB1&code=AQD-2 failed',
        left: 'GET /me?access_token=[hidden]&code=[hidden] failed',
      },
      { name: 'a password', text: 'postgres://a:b@db/c', left: 'postgres://[hidden]@db/c' },
      { name: 'Stripe keys', text: 'sk_live_5**c, whsec_x1', left: '[hidden], [hidden]' },
      { name: 'a set-up link', text: '/admin/setup/a-B_c456789012', left: '/admin/setup/[hidden]' },
      { name: 'a configured key', text: `is ${process.env.APP_KEY}`, left: 'is [hidden]' },
    ])
    .run(({ assert }, { text, left }) => assert.equal(scrubbed(text), left))

  test('keep stack traces and route patterns', ({ assert }) => {
    const text = 'at node_modules/@adonisjs/core/index.js:1:2 /admin/setup/:token node@24.24.0'
    assert.equal(scrubbed(text), text)
  })

  test('stay JSON whatever they quote', async ({ assert }) => {
    const piece = fc.constantFrom(...'" \\ \n \u0001 ? & = @ :// a a@b.jp Bearer'.split(' '), ' ')
    const isText = (pieces) => typeof scrubbed(pieces.join('')) === 'string'
    await assert.doesNotReject(async () =>
      fc.assert(fc.property(fc.array(piece, { size: 'medium' }), isText), { seed: 1, numRuns: 500 })
    )
  })

  test('take from an error its kind, but not the row or request that it carries', ({ assert }) => {
    const cause = Object.assign(new Error('duplicate'), { code: '23505', detail: '(name)=(花子)' })
    const logged = describeError(new Error('failed', { cause }))
    assert.containSubset(logged, { message: 'failed', cause: { code: '23505' } })
    assert.notInclude(JSON.stringify(logged), '花子')
    assert.containSubset(describeError({ message: 'plain' }), { message: 'plain' })
  })
})
