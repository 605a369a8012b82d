import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import type { HttpBindings } from '@hono/node-server'
import type { Context } from 'hono'
import { FaultQueue, type Repeated } from '#sandbox/fault_queue'

export type Step = 'dialog' | 'token' | 'profile'

export type Fault = Repeated & {
  /** By default, the token and profile calls. */
  on?: Step
  /** At the dialog: she cancels, and `state` is not echoed. */
  cancel?: boolean
  /** An error reply. At the dialog, a return with `error=server_error`. */
  status?: number
  /** A 200 with this body instead of the right one. */
  body?: string
  delayMs?: number
  /** No answer until the caller gives up or the faults are cleared. */
  hang?: boolean
  /** The call takes effect, and the connection is then cut. */
  loseReply?: boolean
}

export class Faults extends FaultQueue<Fault> {
  take(step: Step): Fault {
    return this.next(({ on }) => (on ? on === step : step !== 'dialog')) ?? {}
  }

  /** Answers an API call, unless the next fault says otherwise. */
  async around(
    step: Step,
    c: Context<{ Bindings: HttpBindings }>,
    { answer, fail }: { answer: () => Response; fail: (status: number) => Response }
  ): Promise<Response> {
    const { delayMs, hang, status, body, loseReply } = this.take(step)
    if (delayMs) await sleep(delayMs)
    if (hang) await Promise.race([once(c.req.raw.signal, 'abort'), this.untilCleared()])
    if (hang || status) return fail(status ?? 504)
    if (body !== undefined) return new Response(body)

    const reply = answer()
    if (loseReply) c.env.incoming.socket.destroy()
    return reply
  }
}
