import { FaultQueue, type Repeated } from '#sandbox/fault_queue'
import { ApiError } from '#sandbox/stripe/api_error'

export type Fault = Repeated & {
  /** The start of the calls it strikes, such as `POST /v1/refunds`. By default, every call. */
  on?: string
  /** Fails with this status, doing nothing. */
  status?: number
  /** With `status`: the error's `code`. */
  code?: string
  /** With `status`: the failure is saved under the idempotency key, as Stripe saves a 500. */
  sticks?: boolean
  /** Never answers, doing nothing. */
  hang?: boolean
  /** Works and answers after this long. */
  delayMs?: number
  /** Works, then cuts the connection. */
  loseReply?: boolean
}

export class Faults extends FaultQueue<Fault> {
  take(call: string): Fault {
    return this.next(({ on = '' }) => call.startsWith(on)) ?? {}
  }
}

export function failureWith(status: number, code?: string): ApiError {
  if (status === 429)
    return new ApiError('Too many requests.', { status, code: code ?? 'rate_limit' })
  const type = status >= 500 ? 'api_error' : 'invalid_request_error'
  return new ApiError(`The sandbox was told to answer ${status}.`, { status, type, code })
}
