import { randomUUID } from 'node:crypto'
import { setTimeout } from 'node:timers/promises'
import Crowd from '../drivers/crowd.js'
import { redirectsTo, send, shows, type Outcome } from '../drivers/exchange.js'
import Electorate, { CANDIDATE_PATH, returnsToCandidate, voteBy } from './electorate.js'
import type { Program, Settings } from './processes.js'
import { having, signedIn, staffSession, type Browser } from './sessions.js'
import type Stage from './stage.js'
import type { Server } from './stage.js'

export const VOTERS = 300_000

const READERS = 5000

const BACKGROUND_VOTES_PER_SECOND = 100

const ENROL = `
  insert into users (provider, provider_id, last_login_at, created_at)
  select 'facebook', gen_random_uuid(), now(), now() from generate_series(1, $1) returning id`

const TOTALS = `
  select count(*) filter (where kind = 'free')::int as free,
    count(*) filter (where kind = 'paid')::int as paid,
    (select sum(free + paid) from entry_tallies)::int as tallied,
    (select sum(votes) from ledger_entries where kind in ('free', 'paid'))::int as sealed
  from votes`

type Totals = { free: number; paid: number; tallied: number; sealed: number }

type Package = { id: number; votes: number; price_yen: number }

/** The app on a loaded contest, and what its voters do. */
export default class Contest implements Server {
  declare url: string
  declare sandboxUrl: string
  declare program: Program
  declare electorate: Electorate
  /** Signed-in people who only read. */
  declare readers: Browser[]
  declare loaded: Totals
  paidVotes = 0

  #packages: Package[] = []

  /** The demo's ten candidates, with `scale` million votes. */
  static async open(stage: Stage, scale: number): Promise<Contest> {
    const voters = Math.round(VOTERS * scale)
    const database = `contest_${voters}`
    await stage.postgres.provide(database, (name) => stage.load(name, 'contest', voters))
    return this.on(stage, database)
  }

  static async on(stage: Stage, database: string, settings?: Settings): Promise<Contest> {
    const contest = new Contest(stage, database)
    await contest.#start(settings)
    return contest
  }

  private constructor(
    private stage: Stage,
    private database: string
  ) {}

  async #start(settings?: Settings): Promise<void> {
    const idsOf = async (sql: string, values?: unknown[]) => {
      const rows = await this.query(sql, values)
      return rows.map(({ id }) => id as number)
    }
    const ids = await idsOf(
      `select id from users where provider_id like 'bench-%' order by random() limit 1000000`
    )
    this.readers = ids.splice(0, READERS).map(signedIn)
    this.electorate = new Electorate({
      ids,
      signIn: signedIn,
      enrol: (count) => idsOf(ENROL, [count]),
    })
    this.#packages = await this.query('select id, votes, price_yen from credit_packages')
    this.loaded = await this.#totals()
    Object.assign(this, await this.stage.startApp(this.database, settings))
  }

  query(sql: string, values?: unknown[]): Promise<any[]> {
    return this.stage.postgres.query(this.database, sql, values)
  }

  /** One of the app's commands, beside its server. */
  command(...args: string[]): Program {
    return this.stage.startCommand(this.database, this, args)
  }

  /** A new owner's browser. */
  async signInStaff(): Promise<Browser> {
    const [member] = await this.query(
      `insert into staff_members (email, role, password_hash, encrypted_secret, created_at)
       values (gen_random_uuid() || '@example.com', 'owner', 'unusable', 'unusable', now()) returning id`
    )
    const { id, data, ...browser } = staffSession(member.id)
    await this.query(
      `insert into staff_sessions (id, data, expires_at) values ($1, $2, now() + interval '1 day')`,
      [id, data]
    )
    return browser
  }

  /** Gives her browser as it is after the vote. */
  async vote(crowd: Crowd): Promise<Browser> {
    const voter = this.electorate.next()
    const answer = await crowd.ask(this.url, voteBy(voter), returnsToCandidate)
    if (returnsToCandidate(answer)) this.electorate.accepted++
    return having(voter, answer.cookies)
  }

  async whileVotesComeIn(seconds: number, work: () => Promise<Outcome>): Promise<Outcome> {
    await this.electorate.prepare(BACKGROUND_VOTES_PER_SECOND * (seconds + 5))
    const working = work()
    const [outcome, votes] = await Promise.all([
      working,
      new Crowd().steadily(
        BACKGROUND_VOTES_PER_SECOND,
        (elapsed) => elapsed > seconds,
        (crowd) => this.vote(crowd)
      ),
    ])
    return { ...outcome, errors: outcome.errors + votes.errors }
  }

  /** Takes her from the confirmation page through paying at the sandbox, and gives the session. */
  async buy(crowd: Crowd, { cookie, token }: Browser, votes: number): Promise<any> {
    const { id, price_yen: price } = this.#packages.find((it) => it.votes === votes)!
    const [path, headers] = [`${CANDIDATE_PATH}/purchases`, { cookie }]
    const confirmation = { path: `${path}/new?package=${id}`, headers }
    await crowd.ask(this.url, confirmation, shows(/name="price"/))

    const body = `_csrf=${token}&_submission=${randomUUID()}&package=${id}&price=${price}&votes=${votes}&adult=1`
    const order = await crowd.ask(this.url, { path, headers, body }, redirectsTo(this.sandboxUrl))
    const session = await this.control('pay', order.location!.split('/').at(-1))
    this.paidVotes += votes
    return session
  }

  /** One of the sandbox's controls for Stripe. */
  async control(name: string, ...values: unknown[]): Promise<any> {
    const path = `/control/stripe/${name}`
    const { bytes } = await send(this.sandboxUrl, { path, body: JSON.stringify(values) })
    const { result, error } = JSON.parse(bytes.toString())
    if (error) throw new Error(`${name}: ${error.message}`)
    return result
  }

  /** Waits for the app's own sealer, so that its work falls on no other row. */
  async sealed(): Promise<void> {
    for (let waited = 0; waited < 180; waited += 0.25) {
      const waiting = await this.query('select from ledger_queue limit 1')
      if (waiting.length === 0) return
      await setTimeout(250)
    }
    throw new Error('The ledger was not sealed within three minutes.')
  }

  /** What was acknowledged, against what is stored, tallied and sealed. */
  async audit(): Promise<Record<'accepted' | 'stored' | 'tallied' | 'sealed', number>> {
    await this.sealed()
    const { free, paid, tallied, sealed } = await this.#totals()
    const before = this.loaded.free + this.loaded.paid
    return {
      accepted: this.electorate.accepted + this.paidVotes,
      stored: free + paid - before,
      tallied: tallied - before,
      sealed: sealed - before,
    }
  }

  async #totals(): Promise<Totals> {
    const [totals] = await this.query(TOTALS)
    return totals
  }
}
