import db from '@adonisjs/lucid/services/db'
import FraudGroup from '#models/fraud/fraud_group'
import CreditPackage from '#models/payments/credit_package'
import { salesObstacle } from '#models/payments/purchase_rules'
import StripeAccount from '#models/payments/stripe_account'
import SiteSettings from '#models/site/site_settings'
import VotingPeriod from '#models/voting_period'
import type { Area } from '#policies/abilities'
import { lineUpOf } from '#queries/admin/line_up'
import { stuckPurchases } from '#queries/admin/purchase_search'
import { ledgerHealth } from '#queries/ledger/ledger_health'
import { countUnarrivedRefunds } from '#queries/payments/unarrived_refunds'
import { countWarnedPayments } from '#queries/payments/warned_payments'
import { failedJobs } from '#support/queue/failed_jobs'

const TONES = ['error', 'warning', 'info'] as const

/** `name` is a key under `dashboard.attention_items`, and `path` is where staff can deal with it. */
export type AttentionItem = {
  name: string
  tone: (typeof TONES)[number]
  path?: string
  details?: object
}

type Check = () => Promise<(AttentionItem | false)[]>

const CHECKS: [Area, Check][] = [
  ['ledger', ledger],
  ['money', payments],
  ['money', refunds],
  ['money', withdrawals],
  ['money', jobs],
  ['money', selling],
  ['site', seller],
  ['periods', period],
  ['periods', unrevealed],
  ['periods', rotations],
  ['fraud', fraud],
  ['candidates', candidates],
]

/** What needs attention in the areas that she may read, the gravest first. */
export async function needsAttention(
  mayRead: (area: Area) => Promise<boolean>
): Promise<AttentionItem[]> {
  const found: (AttentionItem | false)[] = []
  for (const [area, check] of CHECKS) {
    if (await mayRead(area)) found.push(...(await check()))
  }
  return found
    .filter((it) => it !== false)
    .sort((a, b) => TONES.indexOf(a.tone) - TONES.indexOf(b.tone))
}

function counted(count: number, item: AttentionItem): AttentionItem | false {
  return count > 0 && { ...item, details: { ...item.details, count } }
}

async function ledger(): ReturnType<Check> {
  const { lastCheck, isLagging, waiting } = await ledgerHealth()
  const path = '/admin/ledger'
  return [
    counted(lastCheck?.differences ?? 0, { name: 'ledger_differs', tone: 'error', path }),
    isLagging && counted(waiting, { name: 'ledger_lags', tone: 'warning', path }),
  ]
}

async function payments(): ReturnType<Check> {
  const [{ $extras: stuck }] = await stuckPurchases().count('*')
  const [money] = await db
    .from('takings')
    .join('payments', 'payments.id', 'payment_id')
    .whereRaw('held > 0 or disputed > 0')
    .select(
      db.raw(`
      count(*) filter (where held > 0 and problem is not null) as mismatched,
      count(*) filter (where held > 0 and problem is null) as held,
      count(*) filter (where disputed > 0) as disputed`)
    )
  const path = '/admin/purchases'
  return [
    counted(money.mismatched, { name: 'mismatched', tone: 'error', path: `${path}/held` }),
    counted(stuck.count, { name: 'stuck', tone: 'error', path: `${path}?status=stuck` }),
    counted(money.held, { name: 'held', tone: 'warning', path: `${path}/held` }),
    counted(money.disputed, { name: 'disputed', tone: 'warning', path: `${path}?status=disputed` }),
  ]
}

async function refunds(): ReturnType<Check> {
  const { failed, short, waiting } = await countUnarrivedRefunds()
  const warned = await countWarnedPayments()
  const path = '/admin/purchases/refunds'
  return [
    counted(failed, { name: 'refunds_failed', tone: 'error', path }),
    counted(short, { name: 'refunds_short', tone: 'warning', path }),
    counted(waiting, { name: 'refunds_waiting', tone: 'info', path }),
    counted(warned, {
      name: 'fraud_warnings',
      tone: 'error',
      path: '/admin/purchases/fraud-warnings',
    }),
  ]
}

/** Whether to refund is the organiser's choice, so the reminder ends with the period. */
async function withdrawals(): ReturnType<Check> {
  const [{ count }] = await db
    .from('entries')
    .joinRaw('join purchases using (period_id, candidate_id)')
    .join('payments', 'payments.id', 'payment_intent_id')
    .whereIn('period_id', db.from('voting_periods').select('id').where('is_active', true))
    .whereNotNull('withdrawn_at')
    .where('status', 'succeeded')
    .whereNull('refund_wanted_at')
    .count('*')
  const path = '/admin/purchases/withdrawn'
  return [counted(count, { name: 'unrefunded', tone: 'warning', path })]
}

async function jobs(): ReturnType<Check> {
  const failures = await failedJobs()
  return failures.map(({ name, count }) =>
    counted(count, { name: 'failed_job', tone: 'error', details: { job: name } })
  )
}

async function selling(): ReturnType<Check> {
  const settings = await SiteSettings.current()
  const account = await StripeAccount.current()
  const obstacle = salesObstacle(settings, account)
  const onSale = await CreditPackage.findBy('isActive', true)
  return [
    obstacle === 'no_stripe' && { name: 'no_stripe', tone: 'warning' },
    obstacle === 'stripe_key' && {
      name: 'stripe_key',
      tone: 'error',
      details: { permissions: account!.missingPermissions.join(', ') },
    },
    !onSale && { name: 'no_packages', tone: 'info', path: '/admin/packages' },
  ]
}

async function seller(): ReturnType<Check> {
  const settings = await SiteSettings.current()
  const obstacle = salesObstacle(settings, await StripeAccount.current())
  const path = '/admin/settings/seller'
  return [
    obstacle === 'no_seller' && { name: 'no_seller', tone: 'error', path },
    obstacle !== 'no_seller' &&
      !settings.hasSellerDetails && { name: 'seller_incomplete', tone: 'warning', path },
  ]
}

async function period(): ReturnType<Check> {
  const active = await VotingPeriod.active()
  if (!active) return [{ name: 'no_period', tone: 'warning', path: '/admin/periods' }]

  const { id, phase, pause, isCertified } = active
  const path = `/admin/periods/${id}`
  return [
    phase !== 'closed' && pause !== 'none' && { name: `paused_${pause}`, tone: 'warning', path },
    phase === 'closed' &&
      !isCertified && { name: 'uncertified', tone: 'info', path: '/admin/ledger' },
  ]
}

/** Showing only the ranks of a past period is a choice, where hiding it is a thing left undone. */
async function unrevealed(): ReturnType<Check> {
  const periods = await VotingPeriod.thatRan()
  return periods
    .filter(
      (it) =>
        (it.isActive ? it.isCertified && it.visibility !== 'full' : it.hidesRanks) ||
        (it.isCertified && it.awaitsReveal)
    )
    .map(({ id, name, nameEn }) => ({
      name: 'unrevealed',
      tone: 'info',
      path: `/admin/periods/${id}`,
      details: { name, nameEn },
    }))
}

async function rotations(): ReturnType<Check> {
  const heldUp = await VotingPeriod.query()
    .whereNotNull('scheduledAt')
    .whereNotNull('scheduleObstacle')
  return heldUp.map(({ id, name, nameEn }) => ({
    name: 'rotation_held_up',
    tone: 'error',
    path: `/admin/periods/${id}`,
    details: { name, nameEn },
  }))
}

async function fraud(): ReturnType<Check> {
  const [{ $extras: open }] = await FraudGroup.query()
    .where('status', 'open')
    .whereIn(
      'periodId',
      VotingPeriod.query().select('id').where('isActive', true).whereNull('certifiedAt')
    )
    .count('*')
  return [counted(open.count, { name: 'fraud', tone: 'info', path: '/admin/fraud' })]
}

async function candidates(): ReturnType<Check> {
  const { standing, withoutPhoto } = await lineUpOf(await VotingPeriod.active())
  const path = '/admin/candidates'
  return [
    standing === 0 && { name: 'no_candidates', tone: 'info', path },
    counted(withoutPhoto, { name: 'no_photos', tone: 'info', path }),
  ]
}
