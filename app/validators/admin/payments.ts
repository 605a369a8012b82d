import vine from '@vinejs/vine'
import { MAX_PRICE_YEN, MAX_VOTES } from '#models/payments/credit_package'
import { STATES } from '#models/payments/purchase_money'
import { reason } from '#validators/admin/common'
import { line, optionalTypedTime, rowId, wholeNumber } from '#validators/fields'

export const packageValidator = vine.create({
  name: line(100),
  nameEn: line(100).optional(),
  votes: wholeNumber(1, MAX_VOTES),
  priceYen: wholeNumber(0, MAX_PRICE_YEN),
  isPopular: vine.boolean().optional(),
  isActive: vine.boolean().optional(),
  reason: reason().optional(),
})

export const packageSaleValidator = vine.create({ isActive: vine.boolean() })

export const purchaseSearchValidator = vine.create({
  q: line(200).optional(),
  status: vine
    .enum([...STATES, 'stuck'] as const)
    .parse((value) => value || undefined)
    .optional(),
  candidate: rowId().optional(),
  period: rowId().optional(),
  voter: rowId().optional(),
  from: optionalTypedTime('start'),
  to: optionalTypedTime('end'),
})

export const exportScopeValidator = vine.create({
  period: rowId().optional(),
  part: wholeNumber(1, 100_000).optional(),
  from: optionalTypedTime('start'),
  to: optionalTypedTime('end'),
})
