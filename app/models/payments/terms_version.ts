import { hash } from 'node:crypto'
import db from '@adonisjs/lucid/services/db'
import { TermsVersionSchema } from '#database/schema'
import { conditionsOfSale, sectionsOf, type Section } from '#models/site/legal_documents'
import type SiteSettings from '#models/site/site_settings'
import type { Transaction } from '#support/database/transaction'
import { now } from '#support/time/clock'

/** One wording of all that an order agrees to. Its id is its hash, so it can never change. */
export default class TermsVersion extends TermsVersionSchema {
  static selfAssignPrimaryKey = true

  declare documents: Record<'terms' | 'commerce' | 'privacy', Section[]>

  /** As the site words them now. It is stored once someone agrees to it. */
  static inForce(settings: SiteSettings, locale: string): TermsVersion {
    const documents = {
      terms: sectionsOf('terms', settings, locale),
      commerce: conditionsOfSale(settings, locale),
      privacy: sectionsOf('privacy', settings, locale),
    }
    const id = hash('sha256', JSON.stringify(documents))
    return new TermsVersion().merge({ id, locale, documents })
  }

  async keep(trx?: Transaction): Promise<void> {
    const { id, locale, documents } = this
    await (trx ?? db)
      .table('terms_versions')
      .insert({ id, locale, documents, created_at: now().toJSDate() })
      .onConflict('id')
      .ignore()
  }
}
