import { SiteSettingSchema } from '#database/schema'
import Change, { type Act } from '#models/change'
import { readableAccent, USUAL_ACCENT } from '#models/site/accent'
import type { Transaction } from '#support/database/transaction'

/** What the organiser says about the contest and herself. There is no row until she saves one. */
export default class SiteSettings extends SiteSettingSchema {
  static table = 'site_settings'
  static selfAssignPrimaryKey = true

  static async current(client?: Transaction): Promise<SiteSettings> {
    return (await this.query({ client }).first()) ?? this.defaults()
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

  /** An accent that would be hard to read is darkened. */
  revise(values: Partial<SiteSettings>, act: Act): Promise<void> {
    const accent = values.accentColor && readableAccent(values.accentColor)
    Object.assign(this, values, accent && { accentColor: accent === USUAL_ACCENT ? null : accent })
    return Change.saving(this, { ...act, action: 'settings.update' })
  }

  /** The defaults give way to a row that someone has saved since. */
  async refresh(): Promise<this> {
    if (this.$isNew && (await SiteSettings.query({ client: this.$trx }).first())) {
      this.$isPersisted = true
      this.$hydrateOriginals()
    }
    return super.refresh()
  }
}
