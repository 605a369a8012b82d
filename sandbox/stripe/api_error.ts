type Details = { status?: number; type?: string; code?: string; param?: string }

/** A refusal in the shape of Stripe's error replies. */
export class ApiError extends Error {
  readonly status: number

  constructor(
    message: string,
    readonly details: Details = {}
  ) {
    super(message)
    this.status = details.status ?? 400
  }

  static missing(kind: string, id: string, param = 'id'): ApiError {
    const status = param === 'id' ? 404 : 400
    return new ApiError(`No such ${kind}: '${id}'`, { status, code: 'resource_missing', param })
  }

  get body(): object {
    const { type = 'invalid_request_error', code, param } = this.details
    return { error: { type, message: this.message, code, param } }
  }
}
