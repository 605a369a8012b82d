import { spawnSync } from 'node:child_process'
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

const ROOT = join(import.meta.dirname, '../..')
const SOURCE =
  '.adonisjs adonisrc.ts app bin config database package.json resources sandbox start tests tsconfig.json'
const RUN = ['--seed', '1', '--length', '400', '--operations', '4000', '--shrink', '20']

const VOTES = 'database/migrations/120_votes.ts'
const VOTE_RULES = 'database/migrations/810_votes_by_a_wrong_clock.ts'
const PURCHASE = 'app/models/payments/purchase.ts'
const SETTLEMENT = 'app/services/payments/settlement.ts'

/** Each is a list of `[file, text, replacement]`. */
const MUTATIONS = {
  // The hook still refuses a later vote, so only votes sent at once can show this.
  'daily-index': [
    [VOTES, 'create unique index votes_one_free_per_day', 'create index votes_one_free_per_day'],
  ],

  // Settling locks the payment as well as the purchase, so both locks go.
  'settling-lock': [
    [PURCHASE, `.where('id', id).forUpdate()`, `.where('id', id)`],
    [SETTLEMENT, `await lockUntilCommit(trx, 'payment', id)`, ''],
    [SETTLEMENT, '.forUpdate()', ''],
  ],

  // With only the hook gone, PostgreSQL refuses the commit and the refund is answered with an error.
  'refund-voiding': [
    [
      PURCHASE,
      `if (before === 'succeeded')`,
      `if (before === 'succeeded' && status !== 'refunded')`,
    ],
    ['database/migrations/202_paid_votes.ts', 'if is_counted <>', 'if false and is_counted <>'],
  ],

  // With only the hook gone, the trigger gives the same refusal.
  'vote-deadline': [
    [
      'app/models/vote.ts',
      'if (refusal) throw',
      'if (refusal && vote.castAt < entry.period.closesAt) throw',
    ],
    [VOTE_RULES, ' or vote.cast_at >= closes_at(period)', ''],
  ],

  // With only the hook gone, the trigger refuses the votes and the webhook gets an error.
  'payment-deadline': [
    [PURCHASE, ' || paidAt >= period.closesAt', ''],
    [VOTE_RULES, ' or vote.cast_at >= closes_at(period)', ''],
  ],
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(MUTATIONS)
if (!process.env.DATABASE_URL || names.some((name) => !Object.hasOwn(MUTATIONS, name))) {
  console.error('Set DATABASE_URL to a PostgreSQL server, since the embedded one has no races.')
  console.error(`Then name any of these, or none for all: ${Object.keys(MUTATIONS).join(', ')}`)
  process.exit(2)
}

for (const name of names) {
  const { stdout, stderr } = simulateWith(MUTATIONS[name])
  // A copy that merely fails to start has not been caught.
  const isCaught = stdout.includes('\nDisagreement about ')
  console.log(`${name}: ${isCaught ? 'caught' : `NOT CAUGHT\n${stderr}`}\n${stdout}`)
  if (!isCaught) process.exitCode = 1
}

function simulateWith(edits) {
  const copy = mkdtempSync(join(tmpdir(), 'tiara-mutant-'))
  try {
    for (const path of SOURCE.split(' ')) {
      cpSync(join(ROOT, path), join(copy, path), { recursive: true })
    }
    symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'))
    for (const [file, text, replacement] of edits) {
      const parts = readFileSync(join(copy, file), 'utf8').split(text)
      if (parts.length !== 2) throw new Error(`${file} should hold this once: ${text}`)
      writeFileSync(join(copy, file), parts.join(replacement))
    }

    const args = ['--import=@poppinss/ts-exec', 'tests/simulation/run.ts', ...RUN]
    const env = { ...process.env, TS_EXEC_PWD: copy, LOG_LEVEL: 'silent' }
    return spawnSync(process.execPath, args, { cwd: copy, env, encoding: 'utf8' })
  } finally {
    rmSync(copy, { recursive: true })
  }
}
