import { hash } from 'node:crypto'
import { test } from '@japa/runner'
import { LOOKS, paletteOf, stylesheetPath } from '#models/site/palette'
import { contrast } from '#support/images/colours'

const TEXT_ON = {
  band: ['bandInk', 'bandMuted', 'bandGold'],
  bandSoft: ['bandInk', 'bandMuted', 'bandGold'],
  paper: ['ink', 'muted', 'goldText', 'accent'],
  wash: ['ink', 'muted', 'goldText', 'accent', 'night'],
  accent: ['surface'],
  night: ['surface', 'goldLight'],
}

test.group('The palette', () => {
  test('measures contrast as WCAG does', ({ assert }) => {
    assert.closeTo(contrast('#767676', '#ffffff'), 4.54, 0.005)
    assert.equal(contrast('#ffffff', '#000000'), 21)
  })

  test('is navy and gold until staff choose, and keeps a readable accent', ({ assert }) => {
    assert.isNull(stylesheetPath(paletteOf({ look: 'dark' })))
    assert.containsSubset(paletteOf({ look: 'dark', accentColor: '#6b6b6b' }), {
      band: '#1b1830',
      gold: '#b8934a',
      accent: '#6b6b6b',
    })
  })

  test('keeps all text readable, whatever is chosen', ({ assert }) => {
    const extremes = ['#000000', '#ffffff', '#ffff00', '#0000ff', '#777777']
    const colour = (seed) => extremes[seed % 16] ?? `#${hash('md5', String(seed)).slice(0, 6)}`
    const faint = []
    for (let seed = 0; seed < 300; seed++) {
      const [mainColor, trimColor, accentColor] = [seed, seed >> 2, seed * 7].map(colour)
      for (const look of LOOKS) {
        const palette = paletteOf({ look, mainColor, trimColor, accentColor })
        for (const [ground, texts] of Object.entries(TEXT_ON)) {
          const failing = texts.filter((text) => contrast(palette[text], palette[ground]) < 4.5)
          faint.push(...failing.map((text) => `${look} ${seed}: ${text} on ${ground}`))
        }
      }
    }
    assert.deepEqual(faint, [])
  })
})
