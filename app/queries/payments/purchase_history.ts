import type { DateTime } from 'luxon'
import Change from '#models/change'
import type Purchase from '#models/payments/purchase'

export type HistoryLine = {
  at: DateTime
  kind: 'status' | 'act'
  /** The status that it reached, or the action in the change log. */
  name: string
  /** Where the news came from, or who acted. */
  by: string
  reason: string | null
}

/** Every status of a purchase and everything that staff did about it, oldest first. */
export async function purchaseHistory(purchase: Purchase): Promise<HistoryLine[]> {
  const steps = await purchase.related('steps').query()
  const changes = await Change.query()
    .whereRaw(
      `(subject_type, subject_id) in (
         select 'purchases', cast(:id as text)
         union select 'payments', id from payments where purchase_id = cast(:id as uuid)
         union select 'entries', cast(id as text) from entries
           where period_id = :periodId and candidate_id = :candidateId
       ) and (subject_type <> 'entries' or action = 'entry.refund')`,
      { id: purchase.id, periodId: purchase.periodId, candidateId: purchase.candidateId }
    )
    .orderBy('id')

  const statuses = [
    { createdAt: purchase.createdAt, status: 'processing', source: 'checkout' },
    ...steps,
  ]
  const lines: HistoryLine[] = [
    ...statuses.map(({ createdAt: at, status: name, source: by }) => {
      return { at, kind: 'status' as const, name, by, reason: null }
    }),
    ...changes.map(({ createdAt: at, action: name, actorName: by, reason }) => {
      return { at, kind: 'act' as const, name, by, reason }
    }),
  ]
  // An act and the status that it leads to can share an instant.
  const isResult = ({ by }: HistoryLine): number => Number(by === 'refund' || by === 'repayment')
  return lines.sort((a, b) => +a.at - +b.at || isResult(a) - isResult(b))
}
