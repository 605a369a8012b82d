import * as contest from '#operations/doctor/contest_checks'
import { failed, skipped, type Check, type Finding } from '#operations/doctor/finding'
import { signIn } from '#operations/doctor/sign_in_checks'
import { stripe } from '#operations/doctor/stripe_checks'
import * as system from '#operations/doctor/system_checks'

export type Result = Finding & { check: string }

const CHECKS: { name: string; run: Check; after?: string }[] = [
  { name: 'settings', run: system.settings },
  { name: 'database', run: system.database },
  { name: 'storage', run: system.storage, after: 'database' },
  { name: 'migrations', run: system.migrations, after: 'database' },
  { name: 'mode', run: system.mode, after: 'migrations' },
  { name: 'keys', run: system.keys, after: 'migrations' },
  { name: 'clock', run: system.clock, after: 'database' },
  { name: 'period', run: contest.period, after: 'migrations' },
  { name: 'staff', run: contest.staff, after: 'migrations' },
  { name: 'seller', run: contest.seller, after: 'migrations' },
  { name: 'jobs', run: contest.jobs, after: 'migrations' },
  { name: 'ledger', run: contest.ledger, after: 'migrations' },
  { name: 'stripe', run: stripe },
  { name: 'sign-in', run: signIn },
]

/** Runs every check that can be run, and changes nothing. */
export async function* examine(): AsyncGenerator<Result> {
  const unmet = new Set<string | undefined>()

  for (const { name, run, after } of CHECKS) {
    const findings = unmet.has(after) ? [skipped(`Waits for: ${after}.`)] : await findingsOf(run)
    if (findings.some(({ status }) => status === 'failed' || status === 'skipped')) unmet.add(name)
    yield* findings.map((finding) => ({ check: name, ...finding }))
  }
}

function findingsOf(check: Check): Promise<Finding[]> {
  return Array.fromAsync(check()).catch((error) => [
    failed(`The check broke off: ${error.message}`, 'Put that right and run doctor again.'),
  ])
}
