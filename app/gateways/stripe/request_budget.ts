import { AsyncLocalStorage } from 'node:async_hooks'
import { setTimeout as sleep } from 'node:timers/promises'
import Stripe from 'stripe'
import db from '@adonisjs/lucid/services/db'
import payments from '#config/payments'

type HttpClient = ReturnType<typeof Stripe.createNodeHttpClient>

/** After a pause, this many seconds' worth of requests may go at once. */
const BURST_SECONDS = 0.5

const urgency = new AsyncLocalStorage<true>()

/** For what a person or a webhook waits on. Every other request waits for its turn in the budget. */
export function atOnce<T>(work: () => T): T {
  return urgency.run(true, work)
}

/**
 * The SDK's own transport, behind the budget, so that each page of a list and each retry counts.
 * It also sends a request again after a 429, which the SDK does not.
 */
export function budgetedHttpClient(): HttpClient {
  const transport = Stripe.createNodeHttpClient()
  return {
    getClientName: () => transport.getClientName(),
    async makeRequest(...request) {
      for (let tries = 0; ; tries++) {
        if (!urgency.getStore()) await waitForTurn()
        const response = await transport.makeRequest(...request)
        const waitMs = payments.retryWaitsMs[tries]
        if (response.getStatusCode() !== 429 || waitMs === undefined) return response
        response.dispose?.()
        // Those that were refused together must not come back together.
        await sleep(waitMs * (0.5 + Math.random() / 2))
      }
    },
  }
}

/** Stripe counts by real time and across servers, so turns go by PostgreSQL's clock and not ours. */
async function waitForTurn(): Promise<void> {
  const { rows } = await db.rawQuery(
    `insert into stripe_budget as budget (last_turn_at)
     values (clock_timestamp() - make_interval(secs => :burst))
     on conflict (id) do update
     set last_turn_at = greatest(budget.last_turn_at + make_interval(secs => :gap), excluded.last_turn_at)
     returning cast(extract(epoch from last_turn_at - clock_timestamp()) as float) as seconds`,
    { burst: BURST_SECONDS, gap: 1 / payments.jobRequestsPerSecond }
  )
  if (rows[0].seconds > 0) await sleep(rows[0].seconds * 1000)
}
