import { gunzipSync } from 'node:zlib'
import * as fc from 'fast-check'
import { test } from '@japa/runner'
import { SharedText, splicedGzip } from '#support/caching/spliced_gzip'

const piece = fc.record({
  text: fc.string({ unit: 'grapheme' }),
  times: fc.constantFrom(0, 1, 40, 9000),
  isShared: fc.boolean(),
})

test.group('A spliced gzip stream', () => {
  test('unpacks to its pieces, whatever their kind and length', async ({ assert }) => {
    await fc.assert(
      fc.property(fc.array(piece, { maxLength: 6 }), (drawn) => {
        const texts = drawn.map(({ text, times }) => text.repeat(times))
        const pieces = texts.map((text, at) => (drawn[at].isShared ? new SharedText(text) : text))
        assert.isTrue(gunzipSync(splicedGzip(pieces)).toString() === texts.join(''))
      }),
      { seed: 20260410, numRuns: 50 }
    )
  })

  test('is as long for a right guess at a secret as for a wrong one', ({ assert }) => {
    const secret = 'token=7K2QDM9X4A0PZ3R'
    const lengthWith = (guess) => splicedGzip([secret, new SharedText(guess), guess]).length
    assert.equal(lengthWith(secret), lengthWith('token=8L3REN1Y5B6QV2S'))
  })
})
