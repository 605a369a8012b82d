import { test } from '@japa/runner'
import { keptPages, sharedPage } from '#support/http/shared_pages'
import { PreparedBody } from '#support/prepared_body'
import { cacheForLong } from '#tests/support/caches'

const bodyOf = (content) => new PreparedBody(Buffer.from(content), 'text/html')
const notAsked = () => Promise.reject(new Error('It should have been given the kept page'))

test.group('Shared pages', (group) => {
  group.each.setup(() => cacheForLong())

  test('are bounded by their size', async ({ assert }) => {
    const large = bodyOf(Buffer.alloc(6 * 2 ** 20))
    for (const key of ['a', 'b', 'c']) await sharedPage(key, async () => large)
    assert.deepEqual([...keptPages.keys()], ['c', 'b'])
  })

  test('are renewed by one reader, while the others get the old page', async ({ assert }) => {
    const [old, next] = [bodyOf('old'), bodyOf('next')]
    await sharedPage('/', async () => old)
    keptPages.get('/').renewAt = 0

    const rendering = Promise.withResolvers()
    const renewed = sharedPage('/', () => rendering.promise)
    assert.strictEqual(await sharedPage('/', notAsked), old)
    rendering.resolve(next)
    assert.strictEqual(await renewed, next)
    assert.strictEqual(await sharedPage('/', notAsked), next)
  })

  test('leave those who waited to answer for themselves, if it cannot be shared', async ({
    assert,
  }) => {
    const own = bodyOf('own')
    const asked = [sharedPage('/', async () => null), sharedPage('/', async () => own)]
    assert.deepEqual(await Promise.all(asked), [null, own])
  })
})
