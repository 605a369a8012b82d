import { PurchaseStepSchema } from '#database/schema'
import type { Status } from '#models/payments/purchase_status'

/** A status that a purchase reached, and where the news came from. */
export default class PurchaseStep extends PurchaseStepSchema {
  declare status: Status
}
