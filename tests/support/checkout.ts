import { appUrl } from '#config/app'
import { CreditPackageFactory } from '#database/factories/credit_package_factory'
import { UserFactory } from '#database/factories/user_factory'
import { stripeClient } from '#gateways/stripe/client'
import { atOnce } from '#gateways/stripe/request_budget'
import Purchase from '#models/payments/purchase'
import { createContest } from '#tests/support/contest'
import { rows } from '#tests/support/database'
import { sandbox } from '#tests/support/environment'
import { Visitor } from '#tests/support/visitor'

/** An open contest, a 10-vote package at ¥1,000, and a signed-in buyer. */
export class Shop {
  static async open() {
    const { period, entries } = await createContest()
    const buyer = await UserFactory.create()
    const creditPackage = await CreditPackageFactory.create()
    const visitor = Visitor.as(buyer)
    return Object.assign(new Shop(), { period, entry: entries[0], creditPackage, buyer, visitor })
  }

  get confirmationPath() {
    return `/candidates/${this.entry.candidateId}/purchases/new?package=${this.creditPackage.id}`
  }

  confirm(prefix = '') {
    return this.visitor.get(prefix + this.confirmationPath)
  }

  /** Sends the confirmation page that she is on. */
  order(fields = {}, options = {}) {
    return this.visitor.submit('[name=price]', { adult: '1', ...fields }, options)
  }

  /** Takes her as far as Stripe's page, and gives the purchase. */
  async checkOut(prefix = '') {
    await this.confirm(prefix)
    const { path } = await this.order()
    return Purchase.findByOrFail({ sessionId: path.split('/').at(-1) })
  }

  async buy() {
    const purchase = await this.checkOut()
    await sandbox.stripe.pay(purchase.sessionId)
    return purchase.refresh()
  }

  returnTo(purchase) {
    return this.visitor.get(`/me/purchases/${purchase.id}`)
  }
}

/** Changes fields of an object, such as a config, until the test ends. */
export function override(target, values, cleanup) {
  const before = Object.fromEntries(Object.keys(values).map((key) => [key, target[key]]))
  Object.assign(target, values)
  cleanup(() => void Object.assign(target, before))
}

/** A ¥1,000 session that no checkout of ours opened. Gives its id. */
export async function openForeignSession(metadata) {
  const price = { currency: 'jpy', unit_amount: 1000, product_data: { name: 'Other' } }
  const { id } = await atOnce(() =>
    stripeClient().checkout.sessions.create({
      mode: 'payment',
      line_items: [{ quantity: 1, price_data: price }],
      success_url: appUrl,
      managed_payments: { enabled: false },
      metadata,
    })
  )
  return id
}

/** Where a purchase's money is, without the amounts that are zero. */
export async function takingsOf({ id }) {
  const [takings] = await rows(
    'select paid, refunded, refunding, lost, repaid, disputed, held, kept from takings where purchase_id = ?',
    [id]
  )
  return Object.fromEntries(Object.entries(takings).filter(([, amount]) => amount !== 0))
}
