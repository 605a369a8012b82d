import { setTimeout as sleep } from 'node:timers/promises'
import type Rehearsal from '../rehearsal.js'

const FAULTS = {
  'fail': { status: 500 },
  'lose their replies': { loseReply: true },
  'hang': { hang: true },
}

const SERVICES = ['stripe', 'meta']

export async function breakTheServices(rehearsal: Rehearsal): Promise<void> {
  for (const [words, fault] of Object.entries(FAULTS)) {
    await rehearsal.drill(`Stripe and Meta ${words}`, [], () => strike(rehearsal, fault))
  }
}

/** Someone is at each step as the fault begins: signing in, ordering, paying and refunding. */
async function strike(
  { site, audience, trade, isShort }: Rehearsal,
  fault: object
): Promise<string> {
  const [voter, buyer, checkouts, purchaseId] = await Promise.all([
    audience.newFan(),
    audience.newFan(),
    trade.order(),
    trade.chooseForRefund(),
  ])
  for (const service of SERVICES) {
    await site.control(`${service}/faults.add`, { ...fault, times: 'always' })
  }

  const blocked = [audience.newFan(), trade.order(buyer).then((ids) => trade.pay(ids))]
  const others = [trade.pay(checkouts), trade.owner.refund(purchaseId)]
  const outage = Promise.all([voter.vote(), sleep(isShort ? 1500 : 15_000)])
  if ((await Promise.race([outage.then(() => 'held'), ...blocked])) !== 'held') {
    audience.problems.push('A sign-in or an order got past the fault')
  }

  for (const service of SERVICES) await site.control(`${service}/faults.clear`)
  await Promise.all([...blocked, ...others])
  return 'a signed-in fan voted meanwhile'
}
