import type Rehearsal from './rehearsal.js'
import type Site from './site.js'
import { secondsSince, until } from './waiting.js'

const FREE_VOTES = `select provider_id, candidate_id, contest_day::text, receipt_code
  from counted_votes join users on users.id = user_id where kind = 'free' and provider_id = any($1)`

const PURCHASES = `select id, session_id, user_id, status, votes,
    (select count(*)::int from counted_votes where purchase_id = purchases.id) as counted
  from purchases where session_id = any($1)`

const UNFINISHED = `select from ledger_queue
  union all select from payments where refund_wanted_at is not null limit 1`

/** Compares what people were told, and what Stripe holds, with what the database says. */
export async function audit(rehearsal: Rehearsal): Promise<void> {
  await letJobsFinish(rehearsal)
  await auditVotes(rehearsal)
  await auditMoney(rehearsal)
  const verdict = await rehearsal.site.servers[0].command('ledger:check')
  rehearsal.judge('ledger:check', verdict.trim(), [])
}

/** The yen that Stripe holds, and what the site says of them. */
export async function yenOf(site: Site): Promise<Record<'stripe' | 'kept' | 'held', number>> {
  const [{ kept, held }] = await site.query(
    'select sum(kept)::int as kept, sum(held)::int as held from takings'
  )
  return { stripe: await site.control('stripe/balance'), kept, held }
}

/** Nothing is run by hand. Stripe only sends its failed webhooks again sooner than it would. */
async function letJobsFinish(rehearsal: Rehearsal): Promise<void> {
  const { site, audience } = rehearsal
  await audience.leave()
  const began = performance.now()
  const isDone = async () => {
    await site.control('stripe/webhooks.retry')
    const [unfinished] = await site.query(UNFINISHED)
    return !unfinished
  }
  await until('the jobs to refund and seal', isDone, 500)
  rehearsal.judge(
    'Jobs',
    `refunds and sealing caught up in ${secondsSince(began)}`,
    audience.problems
  )
}

async function auditVotes(rehearsal: Rehearsal): Promise<void> {
  const { fans, voters } = rehearsal.audience
  const stored = await rehearsal.site.query(FREE_VOTES, [fans.map(({ id }) => id)])
  const byFan = Map.groupBy(stored, (vote) => vote.provider_id)

  const lost = voters.filter(
    ({ id, candidateId, receipt }) =>
      !byFan
        .get(id)
        ?.some((it) => it.candidate_id === candidateId && (!receipt || it.receipt_code === receipt))
  )
  const doubled = stored.length - new Set(stored.map((it) => it.provider_id + it.contest_day)).size
  rehearsal.judge(
    'Free votes',
    `${voters.length} acknowledged, ${stored.length} stored, ${lost.length} lost, ${doubled} doubled`,
    [
      ...lost.map(({ id }) => `The vote of fan ${id} is lost`),
      doubled > 0 && 'Someone has two votes for one day',
      byFan.size > voters.length && 'Someone has a vote that she never cast',
    ]
  )
}

async function auditMoney(rehearsal: Rehearsal): Promise<void> {
  const { site, trade } = rehearsal
  const purchases = await site.query(PURCHASES, [trade.paid])
  const chargedTwice = purchases.length - new Set(purchases.map((it) => it.user_id)).size
  const problems = [
    purchases.length !== trade.paid.length && 'A payment has no purchase',
    chargedTwice > 0 && 'Someone was charged twice',
  ]

  let refundedTwice = 0
  for (const { id, session_id: sessionId, status, votes, counted } of purchases) {
    const { length: refunds } = await site.control('stripe/refunds', sessionId)
    if (refunds > 1) refundedTwice++
    const found = `${status}, ${counted} votes, ${refunds} refunds`
    const right = trade.refunded.has(id)
      ? 'refunded, 0 votes, 1 refunds'
      : `succeeded, ${votes} votes, 0 refunds`
    if (found !== right) problems.push(`Purchase ${id}: ${found}, instead of ${right}`)
  }

  const { stripe, kept, held } = await yenOf(site)
  rehearsal.judge(
    'Money',
    `${trade.paid.length} paid, ${trade.refunded.size} refunded, ${chargedTwice} charged twice, ${refundedTwice} refunded twice; Stripe holds ¥${stripe}, counted purchases come to ¥${kept}`,
    [...problems, (stripe !== kept || held !== 0) && `The yen differ, with ¥${held} listed as held`]
  )
}
