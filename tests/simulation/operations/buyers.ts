import { sandbox } from '#tests/support/environment'
import { agree, agreeOnOneOf } from '../disagreement.js'
import { dayOf, HOUR, SECOND, startOfDay } from '../model/calendar.js'
import { BARE } from '../world.js'
import { chooseCandidate } from './voters.js'

export const buyerOperations = {
  order: {
    weight: ({ model }) => (model.active.isOpen(model.now) ? 45 : 8),
    outcomes: ['checkout', 'claimed', 'already_claimed', 'turned_back'],
    async run(world, dice) {
      const person = dice.pick(world.signedIn)
      if (!person) return
      const candidate = chooseCandidate(world, dice)
      const offer = dice.pick(world.model.offers)
      const path = `/candidates/${candidate.id}/purchases/new?package=${offer.id}`
      const page = await person.visitor.get(path, { follow: false })
      const isOnSale = world.model.obstaclesToSale(person, candidate).length === 0
      const isClaimed = offer.price === 0 && world.model.hasClaimed(person, offer)
      agree('the status of the confirmation page', page.status, isOnSale && !isClaimed ? 200 : 302)
      if (!isOnSale) return 'turned_back'
      if (isClaimed) return 'already_claimed'

      const price = Number(page.$('[name=price]').val())
      agree('the price shown', price, offer.price)
      person.confirmed = { page, candidate, offer, price }
      return sendOrder(world, person, dice.chance(0.1) && price > 0 ? 2 : 1)
    },
  },

  /** She goes back to the last confirmation page that she saw, however old. */
  order_again: {
    weight: 8,
    outcomes: ['checkout', 'same_checkout', 'already_claimed', 'package_changed', 'turned_back'],
    run(world, dice) {
      const person = dice.pick(world.signedIn.filter((it) => it.confirmed))
      // Not a double tap, which would be given the first answer whatever has happened since.
      return person && sendOrder(world, person, 1, { _submission: '' })
    },
  },

  check_out: {
    // Buyers hurry when their checkout is about to be expired, to pay too late as often as can be.
    weight({ model }) {
      const open = at('open', model)
      return open.some((it) => it.isPointless(model.now)) ? 150 : Math.min(12 * open.length, 90)
    },
    outcomes: ['card', 'paypay', 'voucher', 'declined', 'wrong_amount'],
    async run(world, dice) {
      const { model } = world
      const purchase = choosePurchase(world, dice, at('open', model))
      if (!purchase) return
      const { charge, sessionId, price } = purchase
      const voucher = sandbox.stripe.paramsOf(sessionId).payment_method_options.konbini
      const way = dice.weighted({
        card: 12,
        paypay: 3,
        voucher: voucher ? 5 : 0,
        declined: 1,
        wrong_amount: 1,
      })

      if (way === 'declined') {
        await sandbox.stripe.decline(sessionId)
      } else if (way === 'voucher') {
        await sandbox.stripe.payLater(sessionId)
        charge.stage = 'voucher'
        const endsAt = startOfDay(dayOf(model.now) + Number(voucher.expires_after_days) + 1)
        charge.lapsesAt = endsAt + HOUR
        agree(
          'that a voucher expires well before the close',
          endsAt + 12 * HOUR <= purchase.closeAtOrder,
          true
        )
      } else {
        const amount = way === 'wrong_amount' ? dice.between(50, price - 1) : price
        charge.method = way === 'paypay' ? way : 'card'
        await sandbox.stripe.pay(sessionId, { method: charge.method, amount })
        charge.pay(amount, model.now)
      }
      return way
    },
  },

  pay_voucher: {
    weight: ({ model }) => Math.min(at('voucher', model).length, 4),
    outcomes: ['paid'],
    async run(world, dice) {
      const purchase = choosePurchase(world, dice, at('voucher', world.model))
      if (!purchase) return
      await sandbox.stripe.settle(purchase.sessionId)
      purchase.charge.pay(purchase.price, world.model.now)
      return 'paid'
    },
  },

  return_to_site: {
    weight: 12,
    outcomes: ['processing', 'succeeded', 'failed', 'refund_due', 'refunded', 'disputed'],
    async run(world, dice) {
      const purchase = choosePurchase(world, dice, world.model.purchases.filter(isBuyerSignedIn))
      if (!purchase) return
      await openReturnPage(purchase, world.model.now)
      return purchase.status
    },
  },
}

export function choosePurchase(world, dice, purchases) {
  // This status lasts only until the next turn of a job, so it would seldom be met by chance.
  const due = purchases.filter(({ status }) => status === 'refund_due')
  const purchase = (dice.chance(0.5) && dice.pick(due)) || dice.recent(purchases)
  if (purchase) world.remark(`purchase ${world.model.purchases.indexOf(purchase) + 1}`)
  return purchase
}

export function isBuyerSignedIn({ account }) {
  return !account.isDeleted && account.person.isSignedIn
}

export async function openReturnPage(purchase, now) {
  if (purchase.status === 'processing') purchase.hear()
  const page = await purchase.account.person.visitor.get(`/me/purchases/${purchase.id}`)
  agree('the status of the return page', page.status, 200)
  const isThanked = page.body.includes('data-purchase-state="succeeded"')
  const state = purchase.stateForBuyer(now)
  agree('that the buyer is told her votes count', isThanked, state === 'succeeded')
  agree('what her page calls it', /data-state="(\w+)"/.exec(page.body)[1], state)
}

function at(stage, model) {
  return model.purchases.filter(({ charge, price }) => price > 0 && charge.stage === stage)
}

async function sendOrder(world, person, clicks, fields = {}) {
  const { model } = world
  const { visitor, confirmed } = person
  const { candidate, offer, price, page } = confirmed
  world.remark(`fan ${person.number}, ¥${price} for no. ${candidate.number}`)

  const click = () =>
    Object.assign(visitor, { page }).submit('[name=price]', { adult: '1', ...fields }, BARE)
  const answers = await Promise.all(Array.from({ length: clicks }, click))
  const [found, ...others] = answers.map((it) => it.headers.get('location') ?? it.json.error.code)
  for (const other of others) agree('the answer to a double click', other, found)

  const refusal =
    (model.obstaclesToSale(person, candidate).length > 0 && 'turned_back') ||
    (price !== offer.price && 'package_changed') ||
    (price === 0 && model.hasClaimed(person, offer) && 'already_claimed')
  if (refusal) {
    const answer = { turned_back: `/candidates/${candidate.id}`, package_changed: 'refused' }
    agree('why an order is refused', found, answer[refusal] ?? refusal)
    return refusal
  }

  const [, place, id] = /(me\/purchases|c\/pay)\/(.+)/.exec(found) ?? [null, found]
  agreeOnOneOf('where an order leads', place, [price ? 'c/pay' : 'me/purchases'])
  const purchase = model.order(person, candidate, offer)
  if (price === 0) {
    purchase.id = id
    return 'claimed'
  }
  if (purchase.sessionId) {
    agree('the checkout of a repeated order', id, purchase.sessionId)
    return 'same_checkout'
  }

  const session = sandbox.stripe.session(id)
  agree('what Stripe is to charge', [session.amount_total, session.currency], [price, 'jpy'])
  purchase.charge.lapsesAt = purchase.expiresAt = session.expires_at * SECOND
  Object.assign(purchase, { id: session.client_reference_id, sessionId: id })
  purchase.closeAtOrder = model.active.closesAt
  return 'checkout'
}
