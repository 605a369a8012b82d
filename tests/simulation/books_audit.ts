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
  await payEverythingOut(world)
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
  agree(
    'this site’s part of the payouts, against the journal',
    sum(payouts, (it) => it['Gross'] + it['Refunds'] + it['Chargebacks'] + it['Fees']),
    atStripe
  )
  const { available, pending } = sandbox.stripe.funds()
  agree(
    'the journal and the other shop’s takings, against the bank and Stripe’s balance',
    atStripe + world.takenElsewhere,
    sum(payouts, (it) => it['Payout']) + available + pending
  )
}

/** Chargebacks' fees often leave the balance below zero, so the organiser tops it up first. */
async function payEverythingOut(world) {
  if (!world.model.purchases.some(({ charge, price }) => price > 0 && charge.stage === 'paid'))
    return
  const yen = Math.abs(sandbox.stripe.funds().available) + 1
  await sandbox.stripe.topUp(yen)
  world.takenElsewhere += yen
  await sandbox.stripe.payOut()
}
