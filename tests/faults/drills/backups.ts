import { execFile } from 'node:child_process'
import { hash } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import Postgres, { postgresProgram } from '#bench/stage/postgres'
import { yenOf } from '../audit.js'
import type Rehearsal from '../rehearsal.js'
import type Site from '../site.js'
import { until } from '../waiting.js'

const run = promisify(execFile)

const TABLES = `select format('%I.%I', schemaname, tablename) as name from pg_tables
  where schemaname not in ('pg_catalog', 'information_schema') order by 1`

const SEQUENCES = 'select schemaname, sequencename, last_value from pg_sequences order by 1, 2'

/** Backs up and restores with the commands of docs/going-live.md. */
export default class Backups {
  #site: Site
  #paidAfterBackup: string[] = []

  constructor(private rehearsal: Rehearsal) {
    this.#site = rehearsal.site
  }

  /** Under load. One checkout is open at that moment, and is paid afterwards. */
  takeEarlyBackup(): Promise<void> {
    const { trade } = this.rehearsal
    return this.rehearsal.drill('pg_dump under load', [], async () => {
      this.#paidAfterBackup = await trade.order()
      await this.#save('/periods/1/checkpoint.json', 'early_checkpoint.json')
      await this.#dump('early')
      await trade.pay(this.#paidAfterBackup)
      await trade.refundOne()
    })
  }

  async restoreLatest(): Promise<void> {
    const site = this.#site
    await this.#save('/periods/1/checkpoint.json', 'late_checkpoint.json')
    const photos = await photosOf(site)
    await Promise.all(site.servers.map(({ program }) => program.stop()))
    const original = await contentsOf(site)
    await this.#dump('latest')

    site.postgres = await Postgres.start(join(site.folder, 'spare'))
    await this.#restore('latest')
    const restored = await contentsOf(site)
    const [server] = site.servers
    await Promise.all([server.start(), server.command('ledger:check')])
    const served = await photosOf(site)
    await server.program.stop()

    const names = [...new Set([...original.keys(), ...restored.keys()])]
    this.rehearsal.judge(
      'Restore into an empty server',
      `the schema, the sequences and every row of ${names.length - 2} tables compared, and ${photos.length} photo files as served`,
      [
        ...names.map((name) => original.get(name) !== restored.get(name) && `${name} differs`),
        (photos.length === 0 || String(photos) !== String(served)) && 'The photos differ',
      ]
    )
  }

  async restoreEarlier(): Promise<void> {
    const site = this.#site
    const [server] = site.servers
    const accounts = await site.query('select id, provider_id from users order by id')
    await this.#restore('early')
    const before = await yenOf(site)
    await server.command('purchases:reconcile')
    const { stripe, kept, held } = await yenOf(site)
    const [{ listed, recovered }] = await site.query(
      `select count(*) filter (where problem = 'no_purchase')::int as listed,
        count(*) filter (where problem is null and session_id = any($1))::int as recovered
      from payments`,
      [this.#paidAfterBackup]
    )
    await Promise.all([server.start(), server.command('ledger:check')])

    this.rehearsal.judge(
      'Restore of an older backup',
      `of Stripe's ¥${stripe} it knew of ¥${before.kept}; after purchases:reconcile ¥${kept} is counted and ¥${held} is listed for staff, from ${listed} payments whose purchase it lacks`,
      [
        stripe !== kept + held && 'Some yen are neither counted nor listed',
        recovered !== 1 && 'The checkout that was open was not recovered',
        listed === 0 && 'No purchase was made after the backup',
        ...(await this.#problemsWithReusedIds(accounts)),
        ...(await this.#problemsWithCheckpoints()),
      ]
    )
  }

  /** Newcomers get the ids of accounts that the backup lacks, whose cookies are still about. */
  async #problemsWithReusedIds(accounts: any[]): Promise<(string | false)[]> {
    const { audience } = this.rehearsal
    const formerOwner = async () => {
      const newcomer = await audience.newFan()
      await newcomer.vote()
      const sql = 'select id from users where provider_id = $1'
      const [{ id }] = await this.#site.query(sql, [newcomer.id])
      const former = accounts.find((account) => account.id === id)
      return audience.fans.find((fan) => fan.id === former?.provider_id)
    }
    const { browser } = await until('an id to be used again', formerOwner)
    const { location } = await browser.get('/me')
    return [!location.includes('/login') && "An old cookie opens someone else's account"]
  }

  /** A restore rewrites history, and must not be able to hide it. */
  async #problemsWithCheckpoints(): Promise<(string | false)[]> {
    await this.#save('/audit/recount.mjs', 'recount.mjs')
    await this.#save('/periods/1/ledger.jsonl', 'ledger.jsonl')
    const recount = (checkpoint: string) => {
      const args = ['recount.mjs', 'ledger.jsonl', '--checkpoint', `${checkpoint}_checkpoint.json`]
      return run(process.execPath, args, { cwd: this.#site.folder }).then(
        () => '',
        (error) => error.stdout + error.stderr
      )
    }
    const [early, late] = [await recount('early'), await recount('late')]
    return [
      early !== '' && `A checkpoint from before the backup fails: ${early}`,
      !/saved checkpoint/.test(late) && 'A checkpoint from after the backup does not show the loss',
    ]
  }

  async #dump(name: string): Promise<void> {
    const { postgres, database, folder } = this.#site
    const args = ['--format=custom', `--file=${join(folder, name)}.dump`, postgres.urlOf(database)]
    await run(postgresProgram('pg_dump'), args)
  }

  /** Into a new database, which the site uses from then on. */
  async #restore(name: string): Promise<void> {
    const site = this.#site
    const url = site.postgres.urlOf(name)
    await site.postgres.query('postgres', `create database ${name}`)
    const args = ['--no-owner', '--exit-on-error', `--dbname=${url}`]
    await run(postgresProgram('pg_restore'), [...args, `${join(site.folder, name)}.dump`])
    site.database = name
    for (const { settings } of site.servers) settings.DATABASE_URL = url
  }

  async #save(path: string, file: string): Promise<void> {
    writeFileSync(join(this.#site.folder, file), await download(this.#site, path))
  }
}

/** A fingerprint of the schema, of the sequences and of each table's rows. */
async function contentsOf(site: Site): Promise<Map<string, string>> {
  const args = ['--schema-only', site.postgres.urlOf(site.database)]
  const { stdout } = await run(postgresProgram('pg_dump'), args, { maxBuffer: 2 ** 26 })
  const contents = new Map([
    // Each dump has a random key of its own, and a restore regroups the terms of a check.
    ['The schema', stdout.replace(/^\\(un)?restrict .*|[()]/gm, '')],
    ['A sequence', JSON.stringify(await site.query(SEQUENCES))],
  ])
  for (const { name } of await site.query(TABLES)) {
    const [{ digest }] = await site.query(
      `select md5(string_agg(row, '' order by row)) as digest
       from (select md5(whole::text) as row from ${name} whole) rows`
    )
    contents.set(name, digest ?? 'empty')
  }
  return contents
}

/** A hash of each photo file that the home page names. */
async function photosOf(site: Site): Promise<string[]> {
  const home = String(await download(site, '/'))
  const paths = [...new Set(home.match(/\/photos\/[\w/.-]+/g))].sort()
  return Array.fromAsync(paths, async (path) => hash('sha256', await download(site, path)))
}

async function download({ url }: Site, path: string): Promise<Buffer> {
  const response = await fetch(url + path)
  if (!response.ok) throw new Error(`${path} answered ${response.status}.`)
  return Buffer.from(await response.arrayBuffer())
}
