import { ApiError } from '#sandbox/stripe/api_error'

export type Fault = {
  /** The start of the calls it strikes, such as `POST /v1/refunds`. By default, every call. */
  on?: string
  times?: number | 'always'
  /** Fails with this status, doing nothing. */
  status?: number
  /** With `status`: the failure is saved under the idempotency key, as Stripe saves a 500. */
  sticks?: boolean
  /** Never answers, doing nothing. */
  hang?: boolean
  /** Works and answers after this long. */
  delayMs?: number
  /** Works, then cuts the connection. */
  loseReply?: boolean
}

/** The ways in which the next calls to the API will go wrong. */
export class Faults {
  #waiting: { fault: Fault; left: number }[] = []
  #cleared = Promise.withResolvers<void>()

  add(fault: Fault): void {
    this.#waiting.push({ fault, left: fault.times === 'always' ? Infinity : (fault.times ?? 1) })
  }

  /** Also cuts the calls that hang. */
  clear(): void {
    this.#waiting = []
    this.#cleared.resolve()
    this.#cleared = Promise.withResolvers()
  }

  take(call: string): Fault {
    const next = this.#waiting.find(({ fault, left }) => left && call.startsWith(fault.on ?? ''))
    if (next) next.left--
    return next?.fault ?? {}
  }

  untilCleared(): Promise<void> {
    return this.#cleared.promise
  }
}

export function failureWith(status: number): ApiError {
  if (status === 429) return new ApiError('Too many requests.', { status, code: 'rate_limit' })
  const type = status >= 500 ? 'api_error' : 'invalid_request_error'
  return new ApiError(`The sandbox was told to answer ${status}.`, { status, type })
}
