import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import type { HttpBindings } from '@hono/node-server'
import type { Context } from 'hono'

export type Step = 'dialog' | 'token' | 'profile'

export type Fault = {
  /** By default, the token and profile calls. */
  on?: Step
  times?: number | 'always'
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

/** What is to go wrong with the next calls. */
export class Faults {
  #waiting: Fault[] = []
  #cleared = new AbortController()

  add(fault: Fault): void {
    this.#waiting.push({ times: 1, ...fault })
  }

  clear(): void {
    this.#waiting = []
    this.#cleared.abort()
    this.#cleared = new AbortController()
  }

  take(step: Step): Fault {
    const fault = this.#waiting.find(({ on }) => (on ? on === step : step !== 'dialog'))
    if (typeof fault?.times === 'number' && --fault.times <= 0) {
      this.#waiting.splice(this.#waiting.indexOf(fault), 1)
    }
    return fault ?? {}
  }

  /** Answers an API call, unless the next fault says otherwise. */
  async around(
    step: Step,
    c: Context<{ Bindings: HttpBindings }>,
    { answer, fail }: { answer: () => Response; fail: (status: number) => Response }
  ): Promise<Response> {
    const { delayMs, hang, status, body, loseReply } = this.take(step)
    if (delayMs) await sleep(delayMs)
    if (hang) await once(AbortSignal.any([c.req.raw.signal, this.#cleared.signal]), 'abort')
    if (hang || status) return fail(status ?? 504)
    if (body !== undefined) return new Response(body)

    const reply = answer()
    if (loseReply) c.env.incoming.socket.destroy()
    return reply
  }
}
