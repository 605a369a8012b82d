import { randomBytes } from 'node:crypto'
import { DeletionRequestSchema } from '#database/schema'
import type User from '#models/user'
import type { Provider } from '#models/user'

/** A request to erase someone, passed on by Meta and carried out. It does not say whose it was. */
export default class DeletionRequest extends DeletionRequestSchema {
  static selfAssignPrimaryKey = true

  declare provider: Provider

  /** With no account there is nothing to erase, and she is told the same: nothing is held. */
  static async carryOut(provider: Provider, voter: User | null): Promise<DeletionRequest> {
    await voter?.deleteAccount()
    return this.create({ provider, confirmationCode: randomBytes(12).toString('hex') })
  }
}
