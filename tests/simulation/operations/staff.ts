import { rows } from '#tests/support/database'
import { sandbox } from '#tests/support/environment'
import { drainQueue } from '#tests/support/jobs'
import { choosePurchase } from './buyers.js'

export const reason = 'シミュレーション'

export const staffOperations = {
  refund: {
    weight: ({ model }) => (model.purchases.some(isSecretlyDisputed) ? 30 : 8),
    outcomes: [
      'refunded',
      'refund_pending',
      'refund_needs_action',
      'refund_failed',
      'queued',
      'taken_back',
      'refused',
      'refused_by_stripe',
    ],
    async run(world, dice) {
      const { purchases } = world.model
      const disputed = purchases.filter(isSecretlyDisputed)
      const purchase = choosePurchase(world, dice, disputed.length ? disputed : purchases)
      if (!purchase) return
      const stripe = dice.weighted({ willing: 4, away: 2, refusing: 2, short: 3 })
      const isStray = purchase.isMismatched && purchase.heard
      const path = isStray ? paymentPath(purchase) : `purchases/${purchase.id}`
      const outcome = purchase.refundByStaff(world.model.now, stripe)

      const isRefused = outcome === 'refused'
      await whileStripeIs(stripe, () =>
        world.sendAsStaff(`${path}/refund`, { reason }, { isRefused })
      )
      return outcome
    },
  },

  repay_outside: {
    weight: 3,
    outcomes: ['repaid', 'repaid_after_refusal', 'refused'],
    async run(world, dice) {
      const isAnyOne = dice.chance(0.3)
      const payments = world.model.purchases.filter((it) => (isAnyOne ? it.heard : it.repayable))
      const purchase = choosePurchase(world, dice, payments)
      if (!purchase) return
      const outcome = purchase.repayOutside()
      const isRefused = outcome === 'refused'
      await world.sendAsStaff(`${paymentPath(purchase)}/repayment`, { reason }, { isRefused })
      return outcome
    },
  },

  withdraw: {
    weight: 4,
    outcomes: ['withdrawn', 'reinstated', 'refused'],
    async run(world, dice) {
      const period = dice.recent(world.model.periods)
      const candidate = dice.pick([...period.entrants, ...period.withdrawn, ...period.withdrawn])
      if (!candidate) return
      const outcome = period.toggleWithdrawal(candidate)
      const path = `entries/${await entryId(world, period, candidate)}/withdrawal`
      await world.sendAsStaff(path, { reason }, { isRefused: outcome === 'refused' })
      return outcome
    },
  },

  refund_withdrawn: {
    weight: 2,
    outcomes: ['some', 'none'],
    async run(world, dice) {
      const period = dice.recent(world.model.periods)
      const candidate = dice.pick([...period.withdrawn])
      if (!candidate) return
      const hers = period.purchases.filter((it) => it.candidate === candidate && it.looksRefundable)
      for (const purchase of hers) if (!purchase.isRefundOwed) purchase.oweRefund()
      const path = `purchases/withdrawn/${await entryId(world, period, candidate)}/refund`
      await world.sendAsStaff(path, { reason })
      return hers.length ? 'some' : 'none'
    },
  },

  enter_candidate: {
    weight: ({ model }) => 6 * (model.candidates.length - model.active.entrants.length),
    outcomes: ['entered', 'refused'],
    async run(world, dice) {
      const { active, candidates } = world.model
      const candidate = dice.pick(candidates.filter((it) => !active.entrants.includes(it)))
      if (!candidate || active.certified) return
      const { id, number } = candidate
      const isRefused =
        active.hasEnded(world.model.now) ||
        world.model.hiddenFields(active).flat().includes(candidate)
      const fields = { periodId: active.id, number }
      await world.sendAsStaff(`candidates/${id}/entries`, fields, { isRefused })
      if (isRefused) return 'refused'
      active.standing.add(candidate)
      return 'entered'
    },
  },

  ban: {
    weight: 3,
    outcomes: ['banned', 'unbanned'],
    async run(world, dice) {
      const members = world.fans.filter(({ account }) => account && !account.isDeleted)
      const banned = members.filter(({ account }) => account.isBarred)
      const person = (dice.chance(0.5) && dice.pick(banned)) || dice.pick(members)
      if (!person) return
      world.remark(`fan ${person.number}`)
      await world.sendAsStaff(`voters/${person.account.id}/ban`, { reason })
      return world.model.toggleBan(person)
    },
  },

  change_price: {
    weight: 1.5,
    outcomes: ['changed'],
    async run(world, dice) {
      const offer = dice.pick(world.model.offers.filter(({ price }) => price > 0))
      offer.price = dice.between(100, 5000)
      const path = `packages/${offer.id}`
      await world.sendAsStaff(path, { priceYen: offer.price, reason }, { from: `${path}/edit` })
      return 'changed'
    },
  },

  scan_for_fraud: {
    weight: (world) => (world.people.length > world.fans.length ? 2 : 0),
    outcomes: ['scanned'],
    async run(world) {
      const { id, certified } = world.model.active
      const options = { from: 'fraud', isRefused: Boolean(certified) }
      await world.sendAsStaff(`fraud/periods/${id}/scans`, {}, options)
      await drainQueue()
      return certified ? 'refused' : 'scanned'
    },
  },

  /** Which votes look organised is the detector's judgement, so the model is told. */
  void_group: {
    weight: (world) => (world.people.length > world.fans.length ? 5 : 0),
    outcomes: ['voided', 'reinstated', 'refused'],
    async run(world, dice) {
      const group = dice.pick(
        await rows(
          `select fraud_groups.id, fraud_groups.period_id, status,
             array_agg(user_id || ' ' || (contest_day - date '1970-01-01')) as votes
           from fraud_groups join fraud_group_votes on group_id = id join votes on votes.id = vote_id
           group by 1 order by 1`
        )
      )
      if (!group) return
      const period = world.model.periods.find(({ id }) => id === group.period_id)
      const isRefused = Boolean(period.certified)
      const fields = { reason, ...(isRefused && { previewed: 'before certification' }) }
      await world.sendAsStaff(`fraud/${group.id}/verdict`, fields, { isRefused })
      if (isRefused) return 'refused'

      for (const vote of period.freeVotes) {
        if (group.votes.includes(`${vote.account.id} ${vote.day}`)) {
          vote.isCounted = group.status === 'voided'
        }
      }
      return group.status === 'voided' ? 'reinstated' : 'voided'
    },
  },
}

/** Charged back, with the news still on its way, so that Stripe will refuse what the site allows. */
async function whileStripeIs(manner, act) {
  const { faults } = sandbox.stripe
  if (manner === 'away') faults.add({ status: 424, times: 'always' })
  if (manner === 'refusing') faults.add({ on: 'POST /v1/refunds', status: 400 })
  if (manner === 'short') sandbox.stripe.configure({ refundsNeedBalance: true, reserveYen: 1e9 })
  await act()
  faults.clear()
  sandbox.stripe.configure({ refundsNeedBalance: false })
  await sandbox.stripe.tick()
}

function isSecretlyDisputed({ looksRefundable, charge }) {
  return looksRefundable && charge.isChargedBack
}

function paymentPath({ sessionId }) {
  return `purchases/payments/${sandbox.stripe.session(sessionId).payment_intent}`
}

function entryId(world, period, candidate) {
  world.remark(`no. ${candidate.number}`)
  return world.idOf('entries', 'period_id = ? and candidate_id = ?', [period.id, candidate.id])
}
