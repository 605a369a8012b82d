import { flags } from '@adonisjs/core/ace'
import TiaraCommand from '#commands/_tiara_command'
import type { Settled } from '#models/payments/settlement'

export default class PurchasesReconcile extends TiaraCommand {
  static commandName = 'purchases:reconcile'
  static description = 'Bring purchases in line with Stripe, and print what changed'

  @flags.boolean({ description: 'Print the changes as JSON' })
  declare json: boolean

  async run(): Promise<void> {
    const { StripeUnavailableException } = await import('#exceptions/payments')
    const { expireCheckouts } = await import('#models/payments/open_checkouts')
    const { default: Reconciliation } = await import('#models/payments/reconciliation')
    const { default: Refund } = await import('#models/payments/refund')

    const changes: Settled[] = []
    try {
      changes.push(...(await new Reconciliation().run()))
      changes.push(...(await expireCheckouts('reconciliation')))
      changes.push(...(await Refund.carryOutAll('reconciliation')))
    } catch (error) {
      if (!(error instanceof StripeUnavailableException)) throw error
      const cause = error.cause instanceof Error ? error.cause.message : error.cause
      this.fail(`Stripe could not be asked: ${cause}\nWhat was settled is kept. Run this again.`)
    }
    this.#print(changes)
  }

  #print(changes: Settled[]): void {
    const rows = changes.map(({ purchase, payment, statusBefore }) => ({
      purchaseId: purchase?.id ?? null,
      paymentIntentId: payment?.id ?? null,
      from: statusBefore ?? null,
      to: purchase?.status ?? null,
      problem: payment?.problem ?? null,
      paid: payment?.amount ?? 0,
      refunded: payment?.refundedAmount ?? 0,
      lost: payment?.lostAmount ?? 0,
    }))
    if (this.json) return this.logger.log(JSON.stringify(rows))

    for (const { purchaseId, paymentIntentId, from, to, problem, paid, refunded, lost } of rows) {
      const facts = [
        from && `${from} -> ${to}`,
        problem,
        `paid ${paid}, refunded ${refunded}, lost ${lost}`,
      ]
      this.logger.log([purchaseId ?? paymentIntentId, ...facts].filter(Boolean).join('  '))
    }
    if (!this.exitCode) this.logger.log(`Changes: ${rows.length}`)
  }
}
