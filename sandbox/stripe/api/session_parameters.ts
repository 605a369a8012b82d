import {
  boolean,
  email,
  expand,
  fields,
  integer,
  list,
  metadata,
  oneOf,
  text,
  url,
} from '#sandbox/stripe/api/parameters'
import { ApiError } from '#sandbox/stripe/api_error'
import { newId, type Method, type Payment } from '#sandbox/stripe/payment'

/** The totals in yen that each method takes. */
const METHODS: Record<Method, [number, number]> = {
  card: [50, 99_999_999],
  paypay: [50, 1_000_000],
  konbini: [120, 300_000],
}

const toggle = fields({ enabled: boolean })
const message = fields({ message: text(1200) }, 'message')
const methods = list(oneOf('card', 'paypay', 'konbini', 'link'))

const product = fields(
  { name: text(), description: text(), images: list(url, 8), metadata, tax_code: text() },
  'name'
)
const price = fields(
  {
    currency: oneOf('jpy', 'JPY'),
    unit_amount: integer(),
    product_data: product,
    tax_behavior: oneOf('inclusive', 'exclusive', 'unspecified'),
  },
  'currency',
  'unit_amount',
  'product_data'
)

/** The part of Stripe's parameters that a one-off payment in yen can use. */
const sessionParameters = fields(
  {
    adaptive_pricing: toggle,
    allowed_payment_method_types: methods,
    cancel_url: url,
    client_reference_id: text(200),
    custom_text: fields({ submit: message, after_submit: message }),
    customer_email: email,
    excluded_payment_method_types: methods,
    expand,
    expires_at: integer(),
    line_items: list(fields({ quantity: integer(1), price_data: price }, 'quantity', 'price_data')),
    locale: oneOf('auto', 'ja', 'en', 'en-GB'),
    managed_payments: toggle,
    metadata,
    mode: oneOf('payment'),
    payment_intent_data: fields({
      description: text(1000),
      metadata,
      receipt_email: email,
      statement_descriptor_suffix: text(22),
    }),
    payment_method_options: fields({
      card: fields({ request_three_d_secure: oneOf('automatic', 'any', 'challenge') }),
      konbini: fields({ expires_after_days: integer(1, 60) }),
    }),
    submit_type: oneOf('auto', 'pay', 'book', 'donate'),
    success_url: url,
    ui_mode: oneOf('hosted_page'),
  },
  'mode',
  'line_items',
  'success_url'
)

export type SessionParameters = ReturnType<typeof sessionParameters>

/** The open payment that a request to create a Checkout Session asks for. */
export function paymentFrom(form: object, now: number, active: Method[]): Payment {
  if ('payment_method_types' in form) {
    throw new ApiError('Use allowed_payment_method_types in place of payment_method_types.', {
      code: 'payment_method_types_no_longer_supported',
      param: 'payment_method_types',
    })
  }
  const parameters = sessionParameters(form, '')
  if (parameters.managed_payments?.enabled !== 'false') {
    throw new ApiError(
      'Managed Payments is on by default for this account, and this product is not eligible for it.',
      { param: 'managed_payments' }
    )
  }

  const amount = totalOf(parameters)
  const order = {
    id: newId('cs_test'),
    created: now,
    expiresAt: expiryOf(parameters, now),
    methods: methodsFor(parameters, amount, active),
    parameters,
  }
  return {
    order,
    stage: 'open',
    amount,
    currency: 'jpy',
    livemode: false,
    charges: [],
    refunds: [],
    disputes: [],
  }
}

function totalOf({ line_items: items }: SessionParameters): number {
  const total = items.reduce(
    (sum, it) => sum + Number(it.quantity) * Number(it.price_data.unit_amount),
    0
  )
  const [least, most] = METHODS.card
  if (total >= least && total <= most) return total
  const code = total < least ? 'amount_too_small' : 'amount_too_large'
  throw new ApiError(`The total must be from ¥${least} to ¥${most}.`, { code })
}

function expiryOf(parameters: SessionParameters, now: number): number {
  const expiresAt = Number(parameters.expires_at ?? now + 86_400)
  if (expiresAt >= now + 1800 && expiresAt <= now + 86_400) return expiresAt
  throw new ApiError('expires_at must be 30 minutes to 24 hours from now.', { param: 'expires_at' })
}

function methodsFor(parameters: SessionParameters, amount: number, active: Method[]): Method[] {
  const { allowed_payment_method_types: allowed, excluded_payment_method_types: excluded } =
    parameters
  const offered = active.filter((method) => {
    const [least, most] = METHODS[method]
    return (
      amount >= least &&
      amount <= most &&
      (allowed?.includes(method) ?? true) &&
      !excluded?.includes(method)
    )
  })
  if (offered.length) return offered
  throw new ApiError('No payment method is left for this session.', {
    param: 'allowed_payment_method_types',
  })
}
