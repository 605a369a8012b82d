import Stripe from 'stripe'
import { credentials } from '#sandbox/credentials'
import Crowd from '../drivers/crowd.js'
import { shows } from '../drivers/exchange.js'
import type Contest from '../stage/contest.js'
import type Stage from '../stage/stage.js'
import type { Work } from './work.js'

/** At the usual 3 seconds a row this is 15, a whole turn of the sealer, whose work so counts too. */
const VOTING_STRETCH = 5

const PURCHASES_PER_SECOND = 10

export function freeVotes(stage: Stage, contest: Contest): Work {
  return {
    server: contest,
    run: (seconds) =>
      contest.electorate.voteFlatOut(stage.folder, contest.url, seconds * VOTING_STRETCH),
    settle: () => contest.sealed(),
  }
}

/** Times the webhook that settles a paid checkout, one at a time. */
export function settling(contest: Contest, votes: number): Work {
  return {
    async run(seconds) {
      const count = Math.ceil(seconds * PURCHASES_PER_SECOND)
      await contest.electorate.prepare(count)
      await contest.control('webhooks.drop')
      const events: string[] = []
      while (events.length < count) events.push(await paidEvent(contest, votes))
      await contest.control('webhooks.resume')

      const crowd = new Crowd()
      for (const body of events) {
        const secret = credentials.STRIPE_WEBHOOK_SECRET
        const signature = Stripe.webhooks.generateTestHeaderString({ payload: body, secret })
        const headers = { 'content-type': 'application/json', 'stripe-signature': signature }
        await crowd.ask(contest.url, { path: '/webhooks/stripe', headers, body }, shows(/received/))
      }
      return crowd.outcome()
    },
  }
}

async function paidEvent(contest: Contest, votes: number): Promise<string> {
  const session = await contest.buy(new Crowd(), contest.electorate.next(), votes)
  const events: Stripe.Event[] = await contest.control('events', session.id)
  return JSON.stringify(events.find(({ type }) => type === 'checkout.session.completed'))
}
