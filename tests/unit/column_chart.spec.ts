import { test } from '@japa/runner'
import * as fc from 'fast-check'
import { columnChart } from '#support/column_chart'

test('columns are drawn to the scale of the gridlines, inside the plot', async ({ assert }) => {
  const stacks = fc.array(fc.tuple(fc.nat(5_000_000), fc.nat(20)), { minLength: 1, maxLength: 60 })
  const property = fc.property(stacks, (all) => {
    const { gridlines, columns } = columnChart(
      all.map((values) => ({ label: '', tick: '', values }))
    )
    const top = gridlines.at(-1).value
    assert.isTrue(gridlines.length <= 5 && gridlines.every(({ value }) => Number.isInteger(value)))
    for (const { x, width, values, bars } of columns) {
      assert.isAtMost(x + width, 100)
      assert.isAtLeast(bars[1].y, 0)
      assert.closeTo(bars[0].height, (100 * values[0]) / top, 0.01)
      assert.closeTo(bars[1].y + bars[1].height + bars[0].height, 100, 0.02)
    }
  })
  await fc.assert(property, { seed: 1, numRuns: 50 })
})
