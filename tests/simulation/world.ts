import { DateTime, Settings } from 'luxon'
import limiter from '@adonisjs/limiter/services/main'
import Papa from 'papaparse'
import { CreditPackageFactory } from '#database/factories/credit_package_factory'
import { createContest } from '#tests/support/contest'
import { rows } from '#tests/support/database'
import { staffVisitor } from '#tests/support/staff'
import { agree, agreeOnOneOf } from './disagreement.js'
import { DAY, dayOf, MINUTE, SECOND, startOfDay } from './model/calendar.js'
import { Contest } from './model/contest.js'
import { Period } from './model/period.js'

const NAMES = ['アリサ', 'エマ', 'カレン', 'サクラ', 'ナナ']
const FANS = 30
const REFUSALS = [409, 422]
const OFFERS = [
  { votes: 1, price: 0 },
  { votes: 1, price: 100 },
  { votes: 10, price: 1000 },
  { votes: 35, price: 3000 },
]

/** A form's answer without the page that it leads to. A refusal then names its rule. */
export const BARE = { follow: false, headers: { accept: 'application/json' } }

/** The running site, the people at it, and the model of what it should hold. */
export class World {
  people = []
  /** Ids of the events that have been delivered or lost. */
  sentEvents = new Set()
  /** When each job last had its turn. */
  turns = new Map()
  isQueueStalled = false
  /** A confirmation that staff have opened and not yet sent. */
  oldTab = null
  /** Whether in this step staff tap twice on each button. */
  isStaffHasty = false
  steps = 0
  /** Another shop's sales on the Stripe account, before fees, and after them with any top-up. */
  soldElsewhere = 0
  takenElsewhere = 0
  /** The journal as first read after a month ended, by that month's last day. */
  closedJournals = new Map()
  /** The active period when the ranking was last read, and so the one in the site's cache. */
  comparedPeriod = null
  /** What the current step was about, for the report of a failure. */
  remarks = []

  static async create(tally, dice) {
    const now = Settings.now()
    const startsAt = now - DAY
    const endsAt = startOfDay(dayOf(now) + dice.between(1, 4)) - SECOND
    const { period, entries } = await createContest(NAMES, {
      startsAt: DateTime.fromMillis(startsAt),
      endsAt: DateTime.fromMillis(endsAt),
    })
    const candidates = entries.map(({ candidateId, number }) => ({ id: candidateId, number }))
    const offers = []
    for (const { votes, price } of OFFERS) {
      offers.push({
        id: (await CreditPackageFactory.merge({ votes, priceYen: price }).create()).id,
        votes,
        price,
      })
    }

    const model = new Contest(now, candidates, offers)
    const first = new Period(period.id, startsAt, endsAt)
    model.periods.push(Object.assign(first, { isActive: true, standing: new Set(candidates) }))

    const world = Object.assign(new World(), { model, tally, beganAt: now })
    world.staff = await staffVisitor()
    // For a CSRF token, in case the first page that staff ask for has no form.
    await world.staff.get('/admin/periods/create')
    while (world.people.length < FANS) world.addPerson(`10.0.${world.people.length}.1`)
    Settings.now = () => model.now
    return world
  }

  get fans() {
    return this.people.slice(0, FANS)
  }

  get signedIn() {
    return this.fans.filter((person) => person.isSignedIn)
  }

  /** `address` is what the proxy says that she came from. */
  addPerson(address) {
    const number = this.people.length + 1
    const person = { number, address, provider: number % 3 ? 'facebook' : 'instagram' }
    this.people.push(person)
    return person
  }

  remark(...words) {
    this.remarks.push(...words)
  }

  /** Rate limits run on real time, so they are lifted as if it had passed too. */
  async moveClockTo(time) {
    if (time - this.model.now >= MINUTE) await limiter.clear(['memory'])
    this.model.moveClockTo(time)
  }

  /**
   * Staff open the page at `from` and send its form. Where the page no longer offers one, they
   * send it all the same, as from a tab left open.
   */
  async sendAsStaff(action, fields, { from = action, isRefused = false } = {}) {
    const page = await this.staff.get(`/admin/${from}`)
    agreeOnOneOf('the status of a back-office page', page.status, [
      200,
      ...(isRefused ? REFUSALS : []),
    ])
    const form = `form[method=POST i][action^="/admin/${action}"]`
    const hasForm = page.$(form).length > 0
    const tap = () =>
      hasForm
        ? this.staff.submit(form, fields, BARE)
        : this.staff.post(`/admin/${action}`, fields, BARE)
    const answers = await Promise.all(hasForm && this.isStaffHasty ? [tap(), tap()] : [tap()])

    const predicted = isRefused ? 'refused' : 'done'
    for (const { status, body } of answers) {
      const found = REFUSALS.includes(status) ? 'refused' : status === 302 ? 'done' : status
      if (found !== 'done') this.remark(body.slice(0, 200))
      agree('the answer to staff', found, predicted)
    }
    if (answers.length > 1) this.tally.note('staff_double_tap', predicted)
    return answers[0]
  }

  async download(name) {
    const { body } = await this.staff.get(`/en/admin/exports/${name}`)
    return Papa.parse(body, { header: true, dynamicTyping: true, skipEmptyLines: true }).data
  }

  /** Ids that a person would reach by following links. */
  async idOf(table, where, bindings) {
    const [row] = await rows(`select id from ${table} where ${where}`, bindings)
    return row.id
  }
}
