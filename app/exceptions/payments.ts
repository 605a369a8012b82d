import Refusal from '#exceptions/refusal'

export class SalesPausedException extends Refusal {
  static code = 'E_SALES_PAUSED'

  constructor() {
    super('payments.refusals.paused')
  }
}

export class AlreadyClaimedException extends Refusal {
  static status = 409
  static code = 'E_ALREADY_CLAIMED'

  constructor() {
    super('payments.refusals.already_claimed')
  }
}

export class TooManyCheckoutsException extends Refusal {
  static status = 429
  static code = 'E_TOO_MANY_CHECKOUTS'

  constructor(limit: { purchases: number; minutes: number }) {
    super('payments.refusals.too_many', limit)
  }
}

export class PurchaseStatusException extends Refusal {
  static status = 409
  static code = 'E_PURCHASE_STATUS'

  constructor() {
    super('payments.refusals.status_order')
  }
}

export class DuplicatePaymentException extends Refusal {
  static status = 409
  static code = 'E_DUPLICATE_PAYMENT'

  constructor() {
    super('payments.refusals.duplicate_payment')
  }
}

/** Stripe is slow, down or limiting us. Trying again later may work. */
export class StripeUnavailableException extends Refusal {
  static status = 503
  static code = 'E_STRIPE_UNAVAILABLE'

  constructor(cause?: unknown, messageKey = 'payments.refusals.stripe_unavailable') {
    super(messageKey)
    this.cause = cause
  }
}

/** Stripe answers, and refuses our key or what it asked. Only an operator can put that right. */
export class StripeKeyException extends StripeUnavailableException {
  static code = 'E_STRIPE_KEY'

  constructor(cause?: unknown) {
    super(cause, 'payments.refusals.stripe_key')
  }
}

export class UnverifiedWebhookException extends Refusal {
  static status = 400
  static code = 'E_UNVERIFIED_WEBHOOK'

  constructor() {
    super('payments.refusals.unverified_webhook')
  }
}
