import { flags } from '@adonisjs/core/ace'
import TiaraCommand from '#commands/_tiara_command'
import type { Settled } from '#services/payments/settlement'

export default class PurchasesReconcile extends TiaraCommand {
  static commandName = 'purchases:reconcile'
  static description = 'Bring purchases in line with Stripe, and print what changed'

  @flags.boolean({ description: 'Print the changes as JSON' })
  declare json: boolean

  async run(): Promise<void> {
    const { expireCheckouts } = await import('#services/payments/open_checkouts')
    const { default: Reconciliation } = await import('#services/payments/reconciliation')
    const { default: Refund } = await import('#services/payments/refund')

    const changes: Settled[] = []
    const note = (change: Settled): void => void changes.push(change)
    const reconcile = async (): Promise<void> => {
      for (const id of await new Reconciliation().run(note)) {
        this.fail(`Payment ${id} is recorded here, but Stripe never took it for that amount.`)
      }
    }
    try {
      await reconcile().catch((error) => this.#report(error))
      await expireCheckouts('reconciliation', note).catch((error) => this.#report(error))
      await Refund.carryOutAll('reconciliation', note).catch((error) => this.#report(error))
    } finally {
      this.#print(changes)
    }
  }

  async #report(error: unknown): Promise<void> {
    const { StripeKeyException, StripeUnavailableException } = await import('#exceptions/payments')
    if (!(error instanceof StripeUnavailableException)) throw error
    const cause = error.cause instanceof Error ? error.cause.message : error.cause
    this.fail(
      error instanceof StripeKeyException
        ? `Stripe refuses the key: ${cause}\nRun doctor, which tries each permission.`
        : `Stripe could not be asked: ${cause}\nWhat was settled is kept. Run this again.`
    )
  }

  #print(changes: Settled[]): void {
    const rows = changes.map(({ purchase, payment, statusBefore }) => ({
      purchaseId: purchase?.id ?? null,
      paymentIntentId: payment?.id ?? null,
      from: statusBefore ?? null,
      to: purchase?.status ?? null,
      problem: payment?.problem ?? null,
      paid: payment?.amount ?? 0,
      refunded: payment ? payment.refundedAmount - payment.refundingAmount : 0,
      refunding: payment?.refundingAmount ?? 0,
      lost: payment?.lostAmount ?? 0,
    }))
    if (this.json) return this.logger.log(JSON.stringify(rows))

    for (const row of rows) {
      const { purchaseId, paymentIntentId, from, to, problem, paid, refunded, refunding, lost } =
        row
      const facts = [
        from && `${from} -> ${to}`,
        problem,
        `paid ${paid}, refunded ${refunded}, lost ${lost}`,
        refunding && `refund under way ${refunding}`,
      ]
      this.logger.log([purchaseId ?? paymentIntentId, ...facts].filter(Boolean).join('  '))
    }
    this.logger.log(`Changes: ${rows.length}`)
  }
}
