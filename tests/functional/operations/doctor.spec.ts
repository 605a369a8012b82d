import { test } from '@japa/runner'
import { DateTime, Settings } from 'luxon'
import Stripe from 'stripe'
import db from '@adonisjs/lucid/services/db'
import { appUrl } from '#config/app'
import payments from '#config/payments'
import { WEBHOOK_EVENTS } from '#gateways/stripe/events'
import { stripe, webhookFindings } from '#operations/doctor/stripe_checks'
import { runCommand } from '#tests/support/ace'
import { override } from '#tests/support/checkout'
import { travelTo } from '#tests/support/clock'
import { createContest } from '#tests/support/contest'
import { sandbox } from '#tests/support/environment'

async function doctor() {
  const { exitCode, stdout } = await runCommand('doctor', '--json')
  const results = JSON.parse(stdout)
  const having = (status) => results.filter((it) => it.status === status)
  return { exitCode, failures: having('failed'), having }
}

test.group('doctor', (group) => {
  group.each.setup(() => {
    Settings.now = Date.now
  })

  const createRunningContest = () =>
    createContest(undefined, {
      startsAt: DateTime.now().minus({ days: 1 }).startOf('second'),
      endsAt: DateTime.now().plus({ days: 1 }).startOf('second'),
    })

  test('passes a site that is ready, and warns of what is left', async ({ assert }) => {
    await createRunningContest()
    const { exitCode, failures, having } = await doctor()

    assert.deepEqual(failures, [])
    assert.equal(exitCode, 0)
    assert.includeMembers(
      having('warning').map(({ check }) => check),
      ['staff', 'seller']
    )
    assert.include(JSON.stringify(having('ok')), `${appUrl}/auth/facebook/callback`)
  })

  test('prints a failure with its fix', async ({ assert }) => {
    const { exitCode, stdout } = await runCommand('doctor')
    assert.equal(exitCode, 1)
    assert.match(stdout, /failed.*period.*No period is active.*\n +Fix: Run period:rotate/)
  })

  test('finds {name}')
    .with([
      {
        name: 'a wrong clock',
        check: 'clock',
        fix: /ntp/,
        cause: () => travelTo(DateTime.now().plus({ minutes: 5 })),
      },
      {
        name: 'a key that Stripe refuses',
        check: 'stripe',
        fix: /secret key/,
        cause: () => sandbox.stripe.faults.add({ status: 401 }),
      },
      {
        name: 'a period without candidates',
        check: 'period',
        fix: /candidates:import/,
        cause: () => db.from('entries').delete(),
      },
    ])
    .run(async ({ assert }, { cause, check, fix }) => {
      await createRunningContest()
      await cause()
      const { failures } = await doctor()
      assert.deepEqual(
        failures.map((it) => it.check),
        [check]
      )
      assert.match(failures[0].fix, fix)
    })

  test('skips what depends on a schema that is not its own', async ({ assert, cleanup }) => {
    cleanup(() => db.from('adonis_schema').where({ batch: 99 }).delete())
    await db.table('adonis_schema').insert({ name: '999_later', batch: 99 })

    const { failures, having } = await doctor()
    assert.containSubset(failures, [{ check: 'migrations' }])
    assert.containSubset(having('skipped'), [{ check: 'period' }, { check: 'jobs' }])
    assert.containSubset(having('ok'), [{ check: 'stripe' }])
  })

  test('tries each permission of the key, and changes nothing at Stripe', async ({ assert }) => {
    const verdicts = {
      checkout_session_write: 'failed Checkout Sessions (write)',
      payment_intent_read: 'failed Payment Intents (read)',
      charge_read: 'failed Charges (read)',
      refund_write: 'failed Refunds (write)',
      dispute_read: 'failed Disputes (read)',
      event_read: 'failed Events (read)',
      account_read: 'warning Account (read)',
      balance_read: 'warning Balance (read)',
      balance_transaction_source_read: 'warning Balance Transactions and their Sources (read)',
      payout_read: 'warning Payouts (read)',
      early_fraud_warning_read: 'warning Early Fraud Warnings (read)',
      webhook_read: 'warning Webhook Endpoints (read)',
    }
    for (const [permission, verdict] of Object.entries(verdicts)) {
      sandbox.stripe.configure({ denied: [permission] })
      const faults = (await Array.fromAsync(stripe())).filter(({ fix }) => fix)
      assert.deepEqual(
        faults.map(({ status, fix }) => `${status} ${/give the key (.*)\./.exec(fix)[1]}`),
        [verdict]
      )
    }
    assert.isEmpty(sandbox.stripe.events())
  })

  test('says what an older endpoint and the account lack, and passes', async ({
    assert,
    cleanup,
  }) => {
    await createRunningContest()
    override(payments, { methods: ['card', 'konbini'] }, cleanup)
    sandbox.stripe.configure({ enabledEvents: WEBHOOK_EVENTS, methods: ['card'] })
    const { failures, having } = await doctor()

    assert.isEmpty(failures)
    assert.match(
      JSON.stringify(having('warning')),
      /not offered konbini.*Add radar.early_fraud_warning.created/
    )
  })

  test('judges a webhook endpoint with {name}')
    .with([
      { name: 'all it needs', changes: {}, verdict: /^ok$/ },
      { name: 'another address', changes: { url: `${appUrl}/stripe` }, verdict: /^failed Add one/ },
      { name: 'deliveries off', changes: { status: 'disabled' }, verdict: /^failed Add one/ },
      {
        name: 'an event missing',
        changes: { enabled_events: WEBHOOK_EVENTS.filter((it) => it !== 'charge.refunded') },
        verdict: /^failed Add charge.refunded.$/,
      },
      { name: 'an old version', changes: { api_version: '2020-08-27' }, verdict: /^warning/ },
    ])
    .run(({ assert }, { changes, verdict }) => {
      const endpoint = {
        url: `${appUrl}/webhooks/stripe`,
        status: 'enabled',
        enabled_events: WEBHOOK_EVENTS,
        api_version: Stripe.API_VERSION,
      }
      const { status, fix = '' } = [...webhookFindings([{ ...endpoint, ...changes }])].at(-1)
      assert.match(`${status} ${fix}`.trim(), verdict)
    })
})
