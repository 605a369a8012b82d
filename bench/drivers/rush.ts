import { Agent } from 'node:https'
import { createSecureContext } from 'node:tls'
import Crowd from './crowd.js'
import type { Ask, Check, Outcome } from './exchange.js'

export const RUSH = { fans: 3000, seconds: 3 }

/** The handshakes keep this process so busy that it falls behind its schedule. */
const SLACK_SECONDS = 0.75

type Fan = (ask: (ask: Ask, check: Check) => Promise<unknown>, turn: number) => Promise<unknown>

/**
 * Fans arrive evenly, each with a full TLS handshake, and keep their connections as browsers do.
 * `arrivalSeconds` is when the last one came.
 */
export async function rushTo(url: string, fan: Fan): Promise<Outcome & { arrivalSeconds: number }> {
  // Node would also make a post-quantum key for each, at three times the cost, which nginx ignores.
  const secureContext = createSecureContext({ ecdhCurve: 'X25519' })
  const agents: Agent[] = []
  const began = performance.now()
  let arrivalSeconds = 0
  const outcome = await new Crowd().steadily(
    RUSH.fans / (RUSH.seconds - SLACK_SECONDS),
    () => agents.length >= RUSH.fans,
    async (crowd) => {
      if (agents.length >= RUSH.fans) return
      arrivalSeconds = (performance.now() - began) / 1000
      const agent = new Agent({ keepAlive: true, secureContext })
      await fan((ask, check) => crowd.ask(url, ask, check, agent), agents.push(agent) - 1)
    }
  )
  for (const agent of agents) agent.destroy()
  return { ...outcome, arrivalSeconds }
}
