import Payment from '#models/payments/payment'

/** How many fraud warnings await a decision: all, or those on a period's counted purchases. */
export async function countWarnedPayments(periodId?: number): Promise<number> {
  const [{ $extras: warned }] = await Payment.query()
    .withScopes((scopes) => scopes.warnedOf())
    .if(periodId, (payments) =>
      payments.whereHas('purchase', (it) => it.where({ periodId, status: 'succeeded' }))
    )
    .count('*')
  return warned.count
}
