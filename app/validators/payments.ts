import vine from '@vinejs/vine'
import { MAX_PRICE_YEN, MAX_VOTES } from '#models/payments/credit_package'
import { line, rowId, wholeNumber } from '#validators/fields'

export const packageChoiceValidator = vine.create({ package: rowId() })

/** `price`, `votes` and `terms` are what she was shown. They are compared, and never charged. */
export const orderValidator = vine.create({
  package: rowId(),
  price: wholeNumber(0, MAX_PRICE_YEN),
  votes: wholeNumber(1, MAX_VOTES),
  terms: line(64).optional(),
  adult: vine.boolean().optional(),
})

export const purchaseListValidator = vine.create({ page: wholeNumber(1, 100_000).optional() })

export const addresseeValidator = vine.create({ addressee: line(100).optional() })
