import { setImmediate } from 'node:timers/promises'
import { test } from '@japa/runner'
import InStepMiddleware from '#middleware/in_step_middleware'

test.group('Requests that arrive together', () => {
  test('take each step together, within that turn of the event loop', async ({ assert }) => {
    const steps = []
    const arrive = (name) =>
      new InStepMiddleware().handle({}, async () => {
        steps.push(`${name} begins`)
        await null
        steps.push(`${name} ends`)
      })

    for (const turn of [1, 2]) {
      arrive(`a${turn}`)
      await null
      arrive(`b${turn}`)
      await setImmediate()
      assert.deepEqual(
        steps.splice(0),
        ['a% begins', 'b% begins', 'a% ends', 'b% ends'].map((it) => it.replace('%', turn))
      )
    }
  })
})
