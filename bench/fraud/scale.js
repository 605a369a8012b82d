import { monitorEventLoopDelay } from 'node:perf_hooks'
import { prepareTestEnvironment } from '#tests/support/environment'
import { createIgnitor } from '../../bin/ignitor.js'
import { generateMonth } from './evaluation.js'
import { CANDIDATES } from './generated_traffic.js'

const VOTERS = 300_000

const removeDatabase = await prepareTestEnvironment()
const app = createIgnitor().createApp('test')
try {
  await app.init()
  await app.boot()
  await app.start(() => {})
  await measure(await fill(await app.container.make('lucid.db')))
} finally {
  await app.terminate()
  await removeDatabase()
}

/** A generated month of about a million votes, and idle accounts up to `VOTERS`. */
async function fill(db) {
  const { MigrationRunner } = await import('@adonisjs/lucid/migration')
  await new MigrationRunner(db, app, { direction: 'up' }).run()
  const { createContest } = await import('#tests/support/contest')
  const { period, entries } = await createContest(
    Array.from({ length: CANDIDATES }, (_, n) => `Fictional ${n}`)
  )
  const month = generateMonth(1, 100_000, 2)
  const columns = (rows, ...names) => names.map((name) => rows.map((row) => row[name]))

  await db.rawQuery(
    `insert into users (provider, provider_id, name, email, last_login_at, created_at)
     select 'facebook', 10160000000000000 + n, '架空 ファン' || n, 'fan' || n || '@example.com', now(), now()
     from generate_series(1, ?::integer) n`,
    [VOTERS]
  )
  await db.rawQuery(
    `insert into voter_networks select id + 1, network, to_timestamp(at / 1000)
     from unnest(?::integer[], ?::text[], ?::float8[]) arrivals (id, network, at)`,
    columns(month.arrivals(), 'userId', 'network', 'at')
  )
  for (const [index, { candidateId }] of entries.entries()) {
    console.error(`Casting the votes of candidate ${index + 1} of ${CANDIDATES}`)
    await db.rawQuery(
      `insert into votes (period_id, candidate_id, user_id, kind, cast_at, contest_day, receipt_code)
       select ?, ?, voter + 1, 'free', cast_at, (cast_at at time zone 'Asia/Tokyo')::date, id
       from unnest(?::integer[], ?::integer[], ?::float8[]) ballots (id, voter, at), to_timestamp(at / 1000) cast_at`,
      [period.id, candidateId, ...columns(month.ballotsFor(index), 'id', 'userId', 'at')]
    )
  }
  await db.rawQuery('vacuum analyze')
  return { db, period }
}

async function measure({ db, period }) {
  const { default: FraudScan } = await import('#models/fraud/fraud_scan')
  const { scanForFraud } = await import('#services/fraud/scanning')
  const { default: FraudGroup } = await import('#models/fraud/fraud_group')
  const { default: Verdict } = await import('#services/fraud/verdict')
  const { searchVoters } = await import('#queries/admin/voters')

  const read = await timed(() => db.rawQuery('select id, user_id, cast_at::text from votes'))
  const report = async (name, work) => {
    const ms = await timed(work)
    console.log(
      `${name}: ${Math.round(ms)} ms, ${(ms / read).toFixed(3)} × reading every vote once`
    )
  }

  const pauses = monitorEventLoopDelay()
  pauses.enable()
  await report('Scan', () => scanForFraud(period.id))
  pauses.disable()
  const { votes } = await FraudScan.findOrFail(period.id)
  const groups = await FraudGroup.query().orderBy('votes', 'desc')
  console.log(
    `  ${votes} votes, ${groups.length} groups, longest pause ${Math.round(pauses.max / 1e6)} ms`
  )

  const verdict = new Verdict(groups[0])
  const act = { by: { kind: 'command', name: 'bench' }, reason: 'Benchmark' }
  const { digest } = await verdict.preview()
  await report(`Voiding ${groups[0].votes} votes`, () =>
    verdict.carryOut({ ...act, shown: digest })
  )

  for (const filters of [{}, { q: 'nobody' }, { q: '10160000000000007' }, { status: 'banned' }]) {
    await report(`Voters ${JSON.stringify(filters)}`, () =>
      searchVoters(filters).orderBy('id', 'desc').limit(51)
    )
  }
}

async function timed(work) {
  const start = performance.now()
  await work()
  return performance.now() - start
}
