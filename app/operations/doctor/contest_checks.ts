import db from '@adonisjs/lucid/services/db'
import { appUrl, isLive } from '#config/app'
import payments from '#config/payments'
import CreditPackage from '#models/payments/credit_package'
import { salesObstacle } from '#models/payments/purchase_rules'
import SiteSettings from '#models/site/site_settings'
import StaffMember from '#models/staff/staff_member'
import VotingPeriod from '#models/voting_period'
import { failed, ok, warning, type Finding } from '#operations/doctor/finding'
import { ledgerHealth } from '#queries/ledger/ledger_health'
import SigningKey from '#support/crypto/signing_key'
import { failedJobs } from '#support/queue/failed_jobs'

const START_A_SERVER = 'Start a server without RUN_JOBS=false, and read its log.'

export async function* period(): AsyncGenerator<Finding> {
  const active = await VotingPeriod.active()
  if (!active) {
    return yield failed(
      'No period is active, so the home page answers 503.',
      'Run period:rotate --name NAME --starts TIME --ends TIME.'
    )
  }
  const [starts, ends] = [active.startsAt, active.endsAt].map((it) => it.toFormat('yyyy-MM-dd TT'))
  yield ok(`“${active.name}” runs from ${starts} to ${ends}.`)

  const standing = db.from('entries').where('period_id', active.id).whereNull('withdrawn_at')
  if (!(await standing.first()))
    yield failed('It has no candidates.', 'Run candidates:import FILE.')
  if (active.pause !== 'none') yield warning('It is paused.', 'Resume it in the back office.')
}

export async function* staff(): AsyncGenerator<Finding> {
  yield (await StaffMember.hasOwner())
    ? ok('The back office has an owner.')
    : warning('The back office has no owner.', 'Run admin:create EMAIL and open its link.')
}

export async function* seller(): AsyncGenerator<Finding> {
  const settings = await SiteSettings.current()
  const report = salesObstacle(settings, null) === 'no_seller' ? failed : warning
  yield settings.hasSellerDetails
    ? ok(`The seller is ${settings.sellerName}.`)
    : report(
        "The seller's details are incomplete, and a live site sells nothing without them.",
        `Fill them in at ${appUrl}/admin/settings/seller.`
      )

  const onSale = CreditPackage.query().withScopes((it) => it.onSale())
  if (payments.isConnected && !(await onSale.first())) {
    yield warning('No package is on sale.', 'Run db:seed, or add one in the back office.')
  }
}

export async function* jobs(): AsyncGenerator<Finding> {
  // Local mode is often looked at with its server stopped.
  const report = isLive ? failed : warning
  yield (await hasJobFinishedLately())
    ? ok('Jobs are running.')
    : report('No job has finished in the last two minutes.', START_A_SERVER)

  for (const { name, count } of await failedJobs()) {
    yield failed(`The job ${name} has failed (${count}).`, `Search the log for "job":"${name}".`)
  }
}

export async function* ledger(): AsyncGenerator<Finding> {
  const { lastCheck, isLagging, waiting, lagSeconds } = await ledgerHealth()
  yield ok(`The signing key's fingerprint is ${SigningKey.configured().fingerprint}.`)
  if (isLagging) {
    const report = isLive ? failed : warning
    yield report(
      `${waiting} records have waited up to ${lagSeconds} s to be sealed.`,
      START_A_SERVER
    )
  }
  if (lastCheck?.differences) {
    yield failed('The last check found differences.', 'Run ledger:check, and do not certify yet.')
  }
}

async function hasJobFinishedLately(): Promise<boolean> {
  const queue = await db.rawQuery(`select to_regclass('pgboss.job') as found`)
  if (!queue.rows[0].found) return false
  // pg-boss keeps the database's time.
  const { rowCount } = await db.rawQuery(
    `select from pgboss.job
     where state = 'completed' and completed_on > clock_timestamp() - interval '2 minutes' limit 1`
  )
  return rowCount > 0
}
