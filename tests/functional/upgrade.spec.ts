import { execFile } from 'node:child_process'
import { createHash } from 'node:crypto'
import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { isDeepStrictEqual, promisify } from 'node:util'
import { test } from '@japa/runner'
import { TOTP } from 'otpauth'
import { rows } from '#tests/support/database'
import { onRealServer } from '#tests/support/environment'
import { eventually, scratchFolder } from '#tests/support/processes'
import { UpgradedSite } from '#tests/upgrade/upgraded_site'

/**
 * What later migrations make of an old row, by table. Columns that are only added need no line here,
 * but one that a migration fills in does. See tests/upgrade/README.md.
 */
const MIGRATED = {
  // What searches compare is worked out afresh from the other columns.
  users: ({ search_text: _, ...row }) => row,
  // The tour has a timeline but no session, and so no span.
  events: ({ search_text: _, ...row }) =>
    row.key === 'tour' ? { ...row, starts_at: null, ends_at: null } : row,
  event_sessions: (row) => ({ ...row, cancelled: false }),
  voting_periods: (row) => ({ ...row, is_skipped: false }),
  installation: ({ furnished_at: seededAt, ...row }) => ({ ...row, seeded_at: seededAt }),
  // Reconciliation reads a refunded payment again for its refunds' records, and notes when it did.
  payments: ({ reading, updated_at: updatedAt, ...row }) => ({
    ...row,
    ...(!row.refund_status && { reading, updated_at: updatedAt }),
    refunding_amount: row.id === 'pi_repaid' ? 300 : 0,
  }),
}

/** Every column, rule, index, trigger, view and function, as PostgreSQL spells it. */
const SCHEMA = `
  select concat_ws(' ', table_name, column_name, udt_name, is_nullable, column_default) as line
    from information_schema.columns where table_schema = 'public'
  union all select conname || ' ' || pg_get_constraintdef(oid, true) from pg_constraint
    where connamespace = 'public'::regnamespace and contype <> 'n'
  union all select indexdef from pg_indexes where schemaname = 'public'
  union all select pg_get_triggerdef(pg_trigger.oid) from pg_trigger join pg_class on pg_class.oid = tgrelid
    where relnamespace = 'public'::regnamespace and not tgisinternal
  union all select viewname || definition from pg_views where schemaname = 'public'
  union all select pg_get_functiondef(oid) from pg_proc where pronamespace = 'public'::regnamespace`

const withoutSpaces = (text) => text.replace(/\s/g, '')

test.group('An upgrade from release 1', (group) => {
  const site = new UpgradedSite('release_1')
  const { saved } = site

  group.setup(() => site.start())
  group.teardown(() => site.stop())

  async function signIn({ provider, id }) {
    const visitor = site.visitor()
    await visitor.get(`/auth/${provider}`)
    await visitor.submit('form', { id })
    return visitor
  }

  async function votesOf(candidateId) {
    const { data } = (await site.visitor().get('/api/v1/ranking')).json
    return data.find(({ candidate }) => candidate.id === candidateId).votes
  }

  test('loses and changes no row', ({ assert }) => {
    for (const [table, before] of Object.entries(site.rowsBefore)) {
      const after = site.rowsAfter[table] ?? []
      const isKept = (row) => after.some((it) => isDeepStrictEqual({ ...it, ...row }, it))
      const expected = before.map(MIGRATED[table] ?? ((row) => row))
      assert.deepEqual({ [table]: expected.filter((row) => !isKept(row)) }, { [table]: [] })
    }
    assert.lengthOf(site.rowsAfter.votes, site.rowsBefore.votes.length)
  })

  test('keeps the names on certificates and invoices as they read', async ({ assert }) => {
    const [found] = await site.query(`select
      (select bool_and((candidate_name, candidate_name_en) is not distinct from (name, name_en))
       from purchases join candidates on candidates.id = candidate_id) as invoices,
      (select bool_and(certified_name_en is not distinct from name_en)
       from entries join candidates on candidates.id = candidate_id
       where certified_votes is not null) as candidates,
      (select bool_and(certified_name_en is not distinct from name_en
         and (period.contest_name, period.contest_name_en)
           is not distinct from (settings.contest_name, settings.contest_name_en))
       from voting_periods period, site_settings settings where certified_at is not null) as periods`)
    assert.deepEqual(found, { invoices: true, candidates: true, periods: true })
  })

  test('gives each certified entry the rank that was signed', async ({ assert }) => {
    const ranks = await site.query(`select certified_rank as stored, signed.rank as signed
      from ledger_entries result, json_to_recordset(details -> 'totals') signed (candidate int, rank int)
      join entries on entries.candidate_id = signed.candidate
      where kind = 'result' and entries.period_id = result.period_id`)
    assert.isAbove(ranks.length, 1)
    for (const { stored, signed } of ranks) assert.strictEqual(stored, signed)
  })

  test('records the keys that it had', async ({ assert }) => {
    const [found] = await site.query(`select length(app_key_digest) as digest,
      signing_key = (select public_key from ledger_checkpoints order by id limit 1) as "isSigner"
      from installation`)
    assert.deepEqual(found, { digest: 16, isSigner: true })
  })

  test('makes a record of each outside repayment', async ({ assert }) => {
    const records = await site.query(
      'select amount, reason, created_at from repayments order by id'
    )
    assert.deepEqual(records.map(Object.values), [
      [500, '銀行振込', new Date('2026-12-28T03:00Z')],
      [200, '残額', new Date('2026-12-29T03:00Z')],
    ])
  })

  test('names the candidate in old lines of the change log', async ({ assert }) => {
    const lines = await site.query(
      `select candidate_name from changes
       where subject_type in ('candidates', 'entries', 'candidate_images', 'fraud_groups')`
    )
    assert.isNotEmpty(lines)
    assert.notDeepInclude(lines, { candidate_name: null })
  })

  test('gives the schema that a new database gets', async ({ assert }) => {
    const [upgraded, fresh] = [await site.query(SCHEMA), await rows(SCHEMA)].map(
      (lines) => new Set(lines.map(({ line }) => line))
    )
    assert.deepEqual([...upgraded.difference(fresh)].sort(), [...fresh.difference(upgraded)].sort())
  })

  test('keeps the file format of the embedded database', async ({ assert }) => {
    const format = 'select pg_control_version, catalog_version_no from pg_control_system()'
    assert.deepEqual(await site.query(format), [saved.embeddedFormat])
  }).skip(onRealServer, 'Needs the embedded database')

  test('shows what it showed, to the cookies that it had set', async ({ assert }) => {
    for (const { to, path, shows } of saved.pages) {
      const page = await site.visitor(saved[to]?.cookie).get(path)
      const missing = shows.filter((it) => !withoutSpaces(page.text).includes(withoutSpaces(it)))
      assert.deepEqual([page.path, page.status, missing], [path, 200, []])
    }
  })

  test('gives the same totals, events and calendar entries', async ({ assert }) => {
    for (const [path, answer] of Object.entries(saved.answers)) {
      assert.containSubset((await site.visitor().get(path)).json, answer, path)
    }
    assert.containSubset(JSON.parse(await site.command('period:list', '--json')), saved.periods)
    const calendar = (await site.visitor().get('/events.ics')).body.replaceAll('\r\n ', '')
    assert.sameMembers(calendar.match(/^UID:\S+/gm), saved.calendarIds)
  })

  test('serves the same pictures at the same addresses', async ({ assert }) => {
    for (const [path, digest] of Object.entries(saved.images)) {
      const { bytes } = await site.visitor().get(path)
      assert.equal(createHash('sha256').update(bytes).digest('hex'), digest, path)
    }
  })

  test('has earlier payments in the journal, on their own dates', async ({ assert }) => {
    const sums = await site.query(`
      select takings.payment_id, held + kept as expected, sum(amount)::bigint as posted,
        bool_and(booked_at = happened_at) and bool_or(kind = 'sale' and booked_at = paid_at) as is_dated
      from takings left join journal_entries entry on entry.payment_id = takings.payment_id and kind <> 'fee'
      group by 1, 2`)
    assert.deepEqual(
      sums.filter((it) => it.posted !== it.expected || !it.is_dated),
      []
    )
    const kinds = await site.query('select distinct kind from journal_entries')
    assert.includeMembers(
      kinds.map(({ kind }) => kind),
      ['sale', 'refund', 'chargeback', 'repayment']
    )
  })

  // From here on the site moves on from what was saved.
  test('counts a new vote, and a checkout that was left open', async ({ assert }) => {
    const { id, session, candidateId, votes } = saved.unpaidPurchase
    const before = await votesOf(candidateId)
    const voter = site.visitor(saved.voter.cookie)
    await voter.get(`/candidates/${candidateId}`)
    await voter.submit('#vote button')

    await voter.get(`${site.sandboxUrl}/c/pay/${session}`)
    await voter.submit('[name=outcome]', { outcome: 'pay' }, { follow: false })
    await voter.get(`/me/purchases/${id}`)
    await eventually(async () => (await votesOf(candidateId)) === before + 1 + votes)
    assert.equal(await site.command('purchases:reconcile'), 'Changes: 0\n')
    const refunds = await site.query('select amount from stripe_refunds order by amount')
    assert.deepEqual(refunds.flatMap(Object.values), [300, 1000, 1000])
  })

  test('takes its own exports back without a change', async ({ assert }) => {
    const changes = () => site.query('select id from changes order by id')
    const before = await changes()
    await Promise.all([
      site.command('candidates:import', site.path('candidates.csv')),
      site.command('candidates:import', site.path('candidates.xlsx')),
      site.command('events:import', site.path('events.json')),
    ])
    assert.deepEqual(await changes(), before)
  })

  test('lets staff sign in with their password and second factor', async ({ assert }) => {
    const { email, password, secret, recoveryCode } = saved.staff
    const code = new TOTP({ secret }).generate({ timestamp: site.now })
    for (const oneTimePassword of [code, recoveryCode]) {
      const visitor = site.visitor()
      await visitor.get('/admin/staff')
      const page = await visitor.submit('[name=password]', { email, password, oneTimePassword })
      assert.equal(page.path, '/admin/staff')
    }
  })

  test('knows its voters again, and who has voted today', async ({ assert }) => {
    const page = await (await signIn(saved.voter)).get('/me')
    assert.equal(page.$('[name=nickname]').val(), saved.voter.nickname)

    const votes = () => site.query('select id from votes order by id')
    const before = await votes()
    for (const person of [saved.instagramVoter, saved.departed]) {
      const visitor = await signIn(person)
      await visitor.get('/en/me')
      assert.include((await visitor.post('/en/candidates/1/votes')).notice, 'already voted today')
    }
    assert.deepEqual(await votes(), before)
  })

  test('extends the ledgers that people saved, by either script', async ({ assert, cleanup }) => {
    const folder = scratchFolder()
    cleanup(() => rmSync(folder, { recursive: true }))
    async function download(path) {
      const file = join(folder, path.replaceAll('/', '_'))
      writeFileSync(file, (await site.visitor().get(path)).bytes)
      return file
    }
    await eventually(async () => (await site.query('select from ledger_queue')).length === 0)
    await site.command('ledger:check')

    for (const script of [site.path('recount.mjs'), await download('/audit/recount.mjs')]) {
      for (const [period, ...options] of [[1, '--proof', site.path('proof.json')], [2]]) {
        options.push('--checkpoint', site.path(`checkpoint_${period}.json`))
        const today = await download(`/periods/${period}/ledger.jsonl`)
        for (const ledger of [site.path(`ledger_${period}.jsonl`), today]) {
          const { stdout } = await promisify(execFile)(process.execPath, [
            script,
            ledger,
            ...options,
          ])
          assert.match(stdout, /^OK/m)
        }
      }
    }
  })
})
