import type { Outcome } from '../drivers/exchange.js'
import type { Server } from '../stage/stage.js'

/** One row of the results, ready to be run any number of times. */
export type Work = {
  /** Its warming up takes so many turns, if not one. */
  warmUpTurns?: number
  /** Whose memory and CPU time are counted. */
  server?: Server
  run: (seconds: number) => Promise<Outcome & { megabytes?: number }>
  /** Lets what it left behind finish, so that the next row does not pay for it. */
  settle?: () => Promise<void>
}
