import { test } from '@japa/runner'
import { poolWithin } from '#operations/pool_size'

test.group('A worker’s pool', () => {
  test('leaves room for the jobs, a reload and an operator', ({ assert }) => {
    // PostgreSQL's default, less the three that it keeps for superusers.
    const sizes = [1, 6, 8, 14].map((workers) => poolWithin(97, workers))
    assert.deepEqual(sizes, [43, 10, 7, 3])
  })

  test('is refused when it would be too small to serve', ({ assert }) => {
    assert.throws(
      () => poolWithin(97, 15),
      /allows 97 connections, and WEB_CONCURRENCY=15 needs 101/
    )
  })
})
