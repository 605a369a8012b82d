import { SiteSettingSchema } from '#database/schema'
import Change, { type Act } from '#models/change'
import { paletteOf, USUAL_COLOURS, type Palette } from '#models/site/palette'
import type { Transaction } from '#support/database/transaction'

/** What the organiser says about the contest and herself. There is no row until she saves one. */
export default class SiteSettings extends SiteSettingSchema {
  static table = 'site_settings'
  static selfAssignPrimaryKey = true

  static async current(client?: Transaction): Promise<SiteSettings> {
    return (await this.query({ client }).first()) ?? this.defaults()
  }

  static defaults(): SiteSettings {
    return new SiteSettings().merge({
      id: 1,
      contestName: 'Tiara',
      look: 'dark',
      taxRatePercent: 10,
    })
  }

  /** What the Act on Specified Commercial Transactions has a seller show before selling. */
  get hasSellerDetails(): boolean {
    const { sellerName, sellerRepresentative, sellerAddress, sellerPhone, sellerEmail } = this
    return [sellerName, sellerRepresentative, sellerAddress, sellerPhone, sellerEmail].every(
      Boolean
    )
  }

  get palette(): Palette {
    return paletteOf(this)
  }

  /** A colour field cannot be left empty, so the usual colour stands for no choice. */
  revise(values: Partial<SiteSettings>, act: Act): Promise<void> {
    Object.assign(this, values)
    for (const name of ['mainColor', 'trimColor', 'accentColor'] as const) {
      if (this[name] === USUAL_COLOURS[name]) this[name] = null
    }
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
