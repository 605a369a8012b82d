import { DateTime } from 'luxon'
import { readBalance } from '#services/books/balance_reading'
import { sandbox } from '#tests/support/environment'
import { agree } from './disagreement.js'
import { sum } from './model/calendar.js'

/** What was read of the past must read the same. False while no past month has a row. */
export async function compareClosedMonths(world) {
  for (const [to, before] of world.closedJournals) {
    agree('the journal of a closed month', await world.download(`journal?to=${to}`), before)
  }
  const to = DateTime.now().startOf('month').minus({ days: 1 }).toISODate()
  if (!world.closedJournals.has(to)) {
    world.closedJournals.set(to, await world.download(`journal?to=${to}`))
  }
  return world.closedJournals.get(to).length > 0
}

/** Once no news is outstanding. `accounted` is the yen of our payments that Stripe holds, before fees. */
export async function compareJournal(world, accounted) {
  await readBalance()
  await compareClosedMonths(world)
  const journal = await world.download('journal')
  const total = (test) => sum(journal.filter(test), (row) => row['Amount'])
  const fees = total((row) => row['Kind'] === 'Stripe fee')
  const atStripe = total((row) => row['Kind'] !== 'Outside repayment')
  agree('the journal before fees, against the yen accounted for', atStripe - fees, accounted)

  const payouts = await world.download('payouts')
  agree(
    'the payouts, as [id, yen, unexplained]',
    payouts.map((it) => [it['Stripe payout'], it['Payout'], it['Unexplained']]).sort(),
    sandbox.stripe
      .payouts()
      .map(({ id, amount }) => [id, amount, 0])
      .sort()
  )
  const { available, pending } = sandbox.stripe.funds()
  agree(
    'the journal and the other shop’s takings, against the bank and Stripe’s balance',
    atStripe + world.takenElsewhere,
    sum(payouts, (it) => it['Payout']) + available + pending
  )
}
