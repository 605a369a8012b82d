import db from '@adonisjs/lucid/services/db'
import NotFoundException from '#exceptions/not_found_exception'
import Refusal from '#exceptions/refusal'
import Candidate from '#models/candidate'
import Entry from '#models/entry'
import CreditPackage from '#models/payments/credit_package'
import type { Order } from '#models/payments/purchase'
import { refusalToSell, salesObstacle } from '#models/payments/purchase_rules'
import StripeAccount from '#models/payments/stripe_account'
import TermsVersion from '#models/payments/terms_version'
import SiteSettings from '#models/site/site_settings'
import type User from '#models/user'
import VotingPeriod from '#models/voting_period'
import { columnsOf, modelIn } from '#support/database/joined_models'
import type { Locale } from '#support/language/locale'
import { now } from '#support/time/clock'

type Choice = { buyer: User; candidateId: number; packageId: number; locale: Locale }

const ORDER = `
  select ${columnsOf(Entry, Candidate, VotingPeriod, CreditPackage, SiteSettings, StripeAccount)}
  from latest_public_entries(array[:candidateId]::integer[])
  cross join lateral (select (entry).*) entries
  cross join lateral (select (period).*) voting_periods
  join candidates on candidates.id = entries.candidate_id
  left join credit_packages on credit_packages.id = :packageId and credit_packages.is_active
  left join site_settings on true
  left join stripe_accounts on stripe_accounts.id = :keyDigest`

/** The buyer's choice as everything stands this instant, or why she cannot have it. */
export async function orderFor({ buyer, locale, ...ids }: Choice): Promise<Order | Refusal> {
  const { rows } = await db.rawQuery(ORDER, { ...ids, keyDigest: StripeAccount.ownDigest })
  if (rows.length === 0) throw new NotFoundException()

  const entry = modelIn(rows[0], Entry)!
  entry.$setRelated('candidate', modelIn(rows[0], Candidate))
  entry.$setRelated('period', modelIn(rows[0], VotingPeriod))
  const refusal = refusalToSell(entry, buyer, now())
  if (refusal) return refusal

  const creditPackage = modelIn(rows[0], CreditPackage)
  const settings = modelIn(rows[0], SiteSettings) ?? SiteSettings.defaults()
  const account = modelIn(rows[0], StripeAccount)
  if (!creditPackage || salesObstacle(settings, account))
    return new Refusal('payments.refusals.not_on_sale')
  const terms = TermsVersion.inForce(settings, locale)
  return { buyer, entry, creditPackage, settings, account, terms, locale }
}
