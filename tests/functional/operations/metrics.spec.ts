import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { test } from '@japa/runner'
import { PurchaseFactory } from '#database/factories/purchase_factory'
import { vitalSigns } from '#queries/admin/vital_signs'
import { now } from '#support/time/clock'
import { travel } from '#tests/support/clock'
import { castFreeVotes, createContest } from '#tests/support/contest'
import { movePurchase, reportPayment } from '#tests/support/payments'
import { freePort } from '#tests/support/ports'
import { settingsOfThisSite, Tiara } from '#tests/support/processes'

test.group('Metrics', () => {
  test('the settling delay runs from payment to votes, and is recent', async ({ assert }) => {
    const { entries } = await createContest()
    const purchase = await PurchaseFactory.merge({ entry: entries[0] }).with('buyer').create()
    const paidAt = now()
    travel({ seconds: 40 })
    await reportPayment(purchase, { paidAt })
    assert.containSubset(await vitalSigns(), { paidVotes: 10, settlingSeconds: 40 })

    travel({ minutes: 6 })
    await movePurchase(await purchase.refresh(), 'disputed')
    await movePurchase(purchase, 'succeeded')
    assert.containSubset(await vitalSigns(), { paidVotes: 10, settlingSeconds: 0 })
  })

  test('a server sends them to its collector', async ({ assert, cleanup }) => {
    const { entries } = await createContest()
    await castFreeVotes(entries[0], 3)

    const points = {}
    const collector = createServer(async (request, response) => {
      const { resourceMetrics } = await json(request)
      for (const { name, gauge, sum, histogram } of resourceMetrics[0].scopeMetrics[0].metrics) {
        points[name] = (gauge ?? sum ?? histogram).dataPoints
      }
      response.end('{}')
    })
    await once(collector.listen(0, '127.0.0.1'), 'listening')
    cleanup(() => Tiara.stopAll().then(() => collector.close()))

    const server = await Tiara.start({
      ...(await settingsOfThisSite()),
      PORT: await freePort(),
      OTEL_EXPORTER_OTLP_ENDPOINT: `http://127.0.0.1:${collector.address().port}`,
    })
    await fetch(`${server.url}/webhooks/stripe`, { method: 'POST' })
    await server.stop()

    const valuesOf = (name) => points[name].map((point) => point.asDouble)
    assert.deepEqual(valuesOf('tiara.votes'), [3, 0])
    assert.deepEqual(valuesOf('tiara.webhook.failures'), [1])
    assert.deepEqual(valuesOf('tiara.settling.delay'), [0])
    assert.lengthOf(valuesOf('tiara.sealing.lag'), 1)
    assert.include(JSON.stringify(points['http.server.request.duration']), '/webhooks/stripe')
  })
})
