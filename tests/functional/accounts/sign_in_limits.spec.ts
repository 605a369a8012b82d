import { test } from '@japa/runner'
import limiter from '@adonisjs/limiter/services/main'
import { authorize, signIn } from '#tests/support/accounts'
import { Visitor } from '#tests/support/visitor'

const CARRIER = '192.0.2.1'

const fanAt = (address) => new Visitor({ 'x-forwarded-for': address })

/** As if so many more had begun there within this minute. */
function beginAt(address, others) {
  const starts = limiter.use('memory', { requests: 6000, duration: '1 minute' })
  return starts.increment(`sign_in_ip_${address}`, others)
}

test.group('Limits on signing in', () => {
  test('an address may begin 6,000, and whoever has consented gets in after that', async ({
    assert,
  }) => {
    await signIn(fanAt(CARRIER))
    await beginAt(CARRIER, 5998)
    const last = fanAt(CARRIER)
    const callback = await authorize(last)

    assert.equal((await fanAt(CARRIER).get('/auth/facebook')).status, 429)
    assert.equal((await last.get(callback)).path, '/me')
    assert.equal((await signIn(fanAt('192.0.2.2'))).path, '/me')
  })

  test('a return that is sent again and again stops reaching the provider', async ({ assert }) => {
    const visitor = new Visitor()
    const callback = new URL(await authorize(visitor))
    callback.searchParams.set('code', 'made-up')

    const outcomes = []
    for (let time = 0; time < 6; time++) {
      const { headers } = await visitor.get(callback, { follow: false })
      outcomes.push(/outcome=(\w+)/.exec(headers.get('location'))[1])
    }
    assert.deepEqual(outcomes, [...Array(5).fill('unavailable'), 'interrupted'])
    assert.equal((await signIn(visitor)).path, '/me', 'a new start is not held against her')
  })
})
