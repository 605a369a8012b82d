import { Agent } from 'node:https'
import { createSecureContext } from 'node:tls'
import Crowd from './crowd.js'
import type { Ask, Check, Outcome } from './exchange.js'

export const RUSH = { fans: 3000, seconds: 3 }

type Fan = (ask: (ask: Ask, check: Check) => Promise<unknown>, turn: number) => Promise<unknown>

/** Fans arrive evenly, each with a full TLS handshake, and keep their connections as browsers do. */
export async function rushTo(url: string, fan: Fan): Promise<Outcome> {
  const secureContext = createSecureContext()
  const agents: Agent[] = []
  const outcome = await new Crowd().steadily(
    RUSH.fans / RUSH.seconds,
    () => agents.length >= RUSH.fans,
    async (crowd) => {
      if (agents.length >= RUSH.fans) return
      const agent = new Agent({ keepAlive: true, secureContext })
      await fan((ask, check) => crowd.ask(url, ask, check, agent), agents.push(agent) - 1)
    }
  )
  for (const agent of agents) agent.destroy()
  return outcome
}
