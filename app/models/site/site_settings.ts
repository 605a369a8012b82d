import { SiteSettingSchema } from '#database/schema'
import { lockUntilCommit } from '#support/database/locks'
import type { Transaction } from '#support/database/transaction'

/** What the organiser says about the contest and herself. There is no row until she saves one. */
export default class SiteSettings extends SiteSettingSchema {
  static table = 'site_settings'
  static selfAssignPrimaryKey = true

  static async current(client?: Transaction): Promise<SiteSettings> {
    return (await this.query({ client }).first()) ?? this.defaults()
  }

  /** Locked until `trx` ends, whether or not there is a row yet. */
  static async currentForUpdate(trx: Transaction): Promise<SiteSettings> {
    await lockUntilCommit(trx, 'siteContent')
    const settings = await this.current(trx)
    return settings.useTransaction(trx)
  }

  static defaults(): SiteSettings {
    return new SiteSettings().merge({ id: 1, contestName: 'Tiara', taxRatePercent: 10 })
  }

  /** What the Act on Specified Commercial Transactions has a seller show before selling. */
  get hasSellerDetails(): boolean {
    const { sellerName, sellerRepresentative, sellerAddress, sellerPhone, sellerEmail } = this
    return [sellerName, sellerRepresentative, sellerAddress, sellerPhone, sellerEmail].every(
      Boolean
    )
  }
}
