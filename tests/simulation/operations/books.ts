import { sandbox } from '#tests/support/environment'
import { compareClosedMonths } from '../books_audit.js'

/** None of this concerns the model: it must leave votes and purchases as they were. */
export const bookOperations = {
  balance_moves: {
    weight: 4,
    outcomes: ['paid_out', 'sold_elsewhere'],
    async run(world, dice) {
      if (dice.chance(0.3)) {
        const [yen, before] = [dice.between(50, 5000), sandbox.stripe.funds().available]
        await sandbox.stripe.sellElsewhere(yen)
        world.soldElsewhere += yen
        world.takenElsewhere += sandbox.stripe.funds().available - before
        return 'sold_elsewhere'
      }
      // The site reads the account from its own first payment on.
      const hasSold = world.model.purchases.some((it) => it.price > 0 && it.wasCast)
      if (!hasSold || sandbox.stripe.funds().available <= 0) return
      await sandbox.stripe.payOut()
      return 'paid_out'
    },
  },

  past_months: {
    weight: 3,
    outcomes: ['unchanged'],
    run: async (world) => (await compareClosedMonths(world)) && 'unchanged',
  },
}
