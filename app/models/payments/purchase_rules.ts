import type { DateTime } from 'luxon'
import payments from '#config/payments'
import {
  AlreadyClaimedException,
  DuplicatePaymentException,
  PurchaseStatusException,
  SalesPausedException,
} from '#exceptions/payments'
import Refusal from '#exceptions/refusal'
import {
  CandidateNotStandingException,
  ImmutableRecordException,
  VotePurchaseMismatchException,
  VoterBarredException,
  VotingClosedException,
} from '#exceptions/voting'
import type Entry from '#models/entry'
import { MAX_VOTES } from '#models/payments/credit_package'
import type StripeAccount from '#models/payments/stripe_account'
import type SiteSettings from '#models/site/site_settings'
import type User from '#models/user'

/** What staff must put right before anything can be sold. */
export function salesObstacle(
  settings: SiteSettings,
  account: StripeAccount | null
): 'no_stripe' | 'stripe_key' | 'no_seller' | null {
  if (!payments.isConnected) return 'no_stripe'
  if (account?.isUnreadable) return 'stripe_key'
  return payments.needsSellerDetails && !settings.hasSellerDetails ? 'no_seller' : null
}

/** Why no purchase can begin at this time, if none can. `entry` comes with its period. */
export function refusalToSell(
  entry: Entry | null,
  buyer: User | undefined,
  time: DateTime
): Refusal | undefined {
  if (buyer?.isBarred) return new VoterBarredException()
  if (!entry || entry.isWithdrawn) return new CandidateNotStandingException()
  const { period } = entry
  return (
    period.refusalAt(time) ?? (period.pause === 'sales' ? new SalesPausedException() : undefined)
  )
}

/** What it means when PostgreSQL refuses a purchase, or its votes, by this rule. */
export function refusalForPurchaseRule(rule: string): Refusal | undefined {
  switch (rule) {
    case 'purchases_before_close':
    case 'purchases_after_start':
    case 'votes_before_close':
      return new VotingClosedException()
    case 'purchases_not_paused':
      return new SalesPausedException()
    case 'purchases_entry':
    case 'purchases_candidate_standing':
    case 'votes_candidate_standing':
      return new CandidateNotStandingException()
    case 'purchases_buyer_allowed':
      return new VoterBarredException()
    case 'purchases_one_per_session':
    case 'purchases_one_per_payment':
      return new DuplicatePaymentException()
    case 'purchases_one_free_claim':
    case 'free_claims_once':
      return new AlreadyClaimedException()
    case 'purchases_known_status':
    case 'purchases_status_order':
    case 'purchases_paid_by_payment':
    case 'purchases_refund_cause':
      return new PurchaseStatusException()
    case 'purchases_votes':
      return new Refusal('payments.refusals.votes_range', { max: MAX_VOTES })
    case 'purchases_price':
      return new Refusal('payments.refusals.under_minimum')
    case 'purchases_match_votes':
      return new VotePurchaseMismatchException()
    case 'purchases_append_only':
      return new ImmutableRecordException()
  }
}
