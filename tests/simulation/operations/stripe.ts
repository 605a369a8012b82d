import { sandbox } from '#tests/support/environment'
import { agree } from '../disagreement.js'
import { choosePurchase, isBuyerSignedIn, openReturnPage } from './buyers.js'

/** No event goes out by itself. Each waits, for however long, until a step picks it. */
export const stripeOperations = {
  webhook: {
    weight: 75,
    outcomes: ['once', 'out_of_order', 'many_at_once', 'racing_the_buyer', 'lost'],
    async run(world, dice) {
      const waiting = world.model.purchases.filter((it) => it.sessionId && hasNews(it))
      const purchase = choosePurchase(world, dice, waiting)
      if (!purchase) return
      const unsent = eventsOf(purchase).filter(({ id }) => !world.sentEvents.has(id))
      if (unsent.length <= 1) purchase.lastNews = newsOf(purchase)
      const event = dice.pick(unsent)
      if (!event) return

      world.sentEvents.add(event.id)
      const racing = purchase.status === 'processing' && isBuyerSignedIn(purchase) ? 2 : 0
      const way = dice.weighted({ once: 6, many_at_once: 2, racing_the_buyer: racing, lost: 2 })
      if (way === 'lost') return way

      const delivered = deliver(world, purchase, event, way === 'once' ? 1 : 3)
      await Promise.all([
        delivered,
        way === 'racing_the_buyer' && openReturnPage(purchase, world.model.now),
      ])
      return event === unsent[0] || way !== 'once' ? way : 'out_of_order'
    },
  },

  old_webhook: {
    weight: 8,
    outcomes: ['repeated'],
    async run(world, dice) {
      const purchase = choosePurchase(
        world,
        dice,
        world.model.purchases.filter((it) => it.lastNews)
      )
      const event = purchase && dice.pick(eventsOf(purchase))
      if (!event) return
      await deliver(world, purchase, event, 1)
      return 'repeated'
    },
  },

  dashboard_refund: {
    weight: 5,
    outcomes: ['whole', 'part'],
    async run(world, dice) {
      const purchase = chooseByCharge(world, dice, (it) => it.isRefundable)
      if (!purchase) return
      const left = purchase.charge.balance
      const amount = dice.chance(0.5) ? left : dice.between(1, left)
      const status = dice.pick(['succeeded', 'pending', 'requires_action'])
      await sandbox.stripe.refund(purchase.sessionId, { amount, status })
      purchase.charge.refund(world.model.now, amount, status)
      return amount === left ? 'whole' : 'part'
    },
  },

  refund_fails: {
    weight: 2,
    outcomes: ['failed'],
    async run(world, dice) {
      const purchase = chooseByCharge(world, dice, (it) => it.refunded > 0)
      if (!purchase) return
      const { refunds } = purchase.charge
      const refund = dice.pick(refunds.filter((it) => it.status !== 'failed'))
      const made = sandbox.stripe.refunds(purchase.sessionId)
      agree(
        'the refunds made',
        made.map((it) => [it.amount, it.status]),
        refunds.map((it) => [it.amount, it.status])
      )
      await sandbox.stripe.failRefund(made[refunds.indexOf(refund)].id)
      refund.status = 'failed'
      return 'failed'
    },
  },

  refund_arrives: {
    weight: 2,
    outcomes: ['pending', 'requires_action'],
    async run(world, dice) {
      const purchase = chooseByCharge(world, dice, (it) => it.refundsOnTheirWay.length > 0)
      if (!purchase) return
      const { charge, sessionId } = purchase
      const refund = dice.pick(charge.refundsOnTheirWay)
      const { id, status } = sandbox.stripe.refunds(sessionId)[charge.refunds.indexOf(refund)]
      await sandbox.stripe.completeRefund(id)
      refund.status = 'succeeded'
      return status
    },
  },

  dispute_opens: {
    weight: 6,
    outcomes: ['inquiry', 'open'],
    async run(world, dice) {
      const isDisputable = (it) => it.method === 'card' && (it.dispute ?? 'won') === 'won'
      const purchase = chooseByCharge(world, dice, isDisputable)
      if (!purchase) return
      const { charge, sessionId } = purchase
      const inquiry = dice.chance(0.3)
      charge.dispute = inquiry ? 'inquiry' : 'open'
      charge.disputedAmount = charge.amount - charge.refunded || charge.amount
      await sandbox.stripe.dispute(sessionId, { inquiry, amount: charge.disputedAmount })
      return charge.dispute
    },
  },

  /**
   * The card's network blocks the dispute, or settles it by taking the money. The charge does not
   * show it, so other news would not tell the site, and its own event is delivered at once.
   */
  dispute_prevented: {
    weight: 2,
    outcomes: ['block', 'resolution'],
    async run(world, dice) {
      const isUntouched = (it) => it.method === 'card' && !it.dispute && it.refunds.length === 0
      const purchase = chooseByCharge(world, dice, isUntouched)
      if (!purchase) return
      const { charge, sessionId } = purchase
      const prevented = dice.pick(['block', 'resolution'])
      await sandbox.stripe.dispute(sessionId, { prevented })
      charge.dispute = prevented === 'block' ? 'blocked' : 'lost'
      charge.disputedAmount = charge.amount
      const event = eventsOf(purchase).find(({ type }) => type === 'charge.dispute.created')
      await deliver(world, purchase, event, 1)
      return prevented
    },
  },

  /** It must change no vote and no status. */
  fraud_warning: {
    weight: 2,
    outcomes: ['warned'],
    async run(world, dice) {
      const purchase = chooseByCharge(world, dice, (it) => it.method === 'card' && !it.isWarnedOf)
      if (!purchase) return
      await sandbox.stripe.warnOfFraud(purchase.sessionId)
      purchase.charge.isWarnedOf = true
      return 'warned'
    },
  },

  dispute_moves: {
    weight: 5,
    outcomes: ['escalated', 'dropped', 'won', 'lost'],
    async run(world, dice) {
      const purchase = chooseByCharge(world, dice, isUndecided)
      if (!purchase) return
      if (purchase.charge.dispute === 'open' || dice.chance(0.5)) return decide(purchase, dice)
      await sandbox.stripe.escalate(purchase.sessionId)
      purchase.charge.dispute = 'open'
      return 'escalated'
    },
  },
}

export function isUndecided({ dispute }) {
  return dispute === 'inquiry' || dispute === 'open'
}

export async function decide({ charge, sessionId }, dice) {
  const outcome = dice.pick(['won', 'lost'])
  await sandbox.stripe.closeDispute(sessionId, outcome)
  const wasInquiry = charge.dispute === 'inquiry'
  charge.dispute = wasInquiry ? 'won' : outcome
  return wasInquiry ? 'dropped' : outcome
}

async function deliver(world, purchase, event, copies) {
  world.remark(event.type)
  purchase.hear()
  const send = () => sandbox.stripe.webhooks.deliver(event.id)
  for (const status of await Promise.all(Array.from({ length: copies }, send))) {
    agree('the answer to a webhook', status, 200)
  }
}

function chooseByCharge(world, dice, test) {
  const paid = world.model.purchases.filter(({ charge }) => charge.stage === 'paid' && test(charge))
  return choosePurchase(world, dice, paid)
}

function eventsOf({ sessionId }) {
  return sandbox.stripe.events(sessionId)
}

function hasNews(purchase) {
  return purchase.charge.stage !== 'open' && purchase.lastNews !== newsOf(purchase)
}

function newsOf({ charge }) {
  return `${charge.stage} ${charge.refunds.map((it) => it.status)} ${charge.dispute} ${charge.isWarnedOf}`
}
