import { DateTime } from 'luxon'
import { compose } from '@adonisjs/core/helpers'
import { beforeDelete, beforeSave, hasMany } from '@adonisjs/lucid/orm'
import type { ModelQueryBuilderContract } from '@adonisjs/lucid/types/model'
import type { HasMany } from '@adonisjs/lucid/types/relations'
import { VotingPeriodSchema } from '#database/schema'
import NoActivePeriodException from '#exceptions/no_active_period_exception'
import Refusal from '#exceptions/refusal'
import {
  NotInThisRoundException,
  PeriodCertifiedException,
  VotingClosedException,
  VotingNotYetOpenException,
  VotingPausedException,
} from '#exceptions/voting'
import Change, { requireReason, type Act, type ReasonedAct } from '#models/change'
import { previewOf, requireAsShown, type Preview } from '#models/confirmation'
import DeadlineChange from '#models/deadline_change'
import Entry, { type Place } from '#models/entry'
import { withTransaction, type Transaction } from '#support/database/transaction'
import { withDatabaseRules } from '#support/database/with_database_rules'
import { now } from '#support/time/clock'

export type Phase = 'upcoming' | 'open' | 'closed'
export type Visibility = 'full' | 'ranks' | 'hidden'
export type Dates = { startsAt: DateTime; endsAt: DateTime }

/** The top N of the scored result and of the fan ranking. Null shows all; absent, it stays as it is. */
export type PlacesShown = { placesShown?: number | null; fanPlacesShown?: number | null }

type Outline = Dates & { name: string; nameEn?: string }
type Display = Pick<VotingPeriod, 'resultsVisibility' | 'resultsHiddenFrom' | 'rotatesOrder'> &
  PlacesShown
type Pause = { pause: 'sales' | 'all'; pauseNotice: string; pauseNoticeEn?: string }

export default class VotingPeriod extends compose(VotingPeriodSchema, withDatabaseRules) {
  declare resultsVisibility: Visibility
  declare pause: 'none' | 'sales' | 'all'
  declare scheduledEntries: Record<number, number> | null

  @hasMany(() => Entry, { foreignKey: 'periodId' })
  declare entries: HasMany<typeof Entry>

  @hasMany(() => DeadlineChange, { foreignKey: 'periodId' })
  declare deadlineChanges: HasMany<typeof DeadlineChange>

  @beforeSave()
  static requireEndAfterStart(period: VotingPeriod): void {
    if (period.endsAt <= period.startsAt) throw period.refusalFor('voting_periods_end_after_start')
  }

  @beforeDelete()
  static keepHistory(period: VotingPeriod): void {
    if (period.isPublic) throw period.refusalFor('voting_periods_kept')
  }

  static active(client?: Transaction): Promise<VotingPeriod | null> {
    return this.query({ client }).where('isActive', true).first()
  }

  static async activeOrFail(client?: Transaction): Promise<VotingPeriod> {
    const period = await this.active(client)
    if (!period) throw new NoActivePeriodException()
    return period
  }

  /** Those that the public knows of, in no order. One replaced before it opened is forgotten. */
  static everActive(client?: Transaction): ModelQueryBuilderContract<typeof VotingPeriod> {
    return this.query({ client }).whereNotNull('activatedAt').where('isSkipped', false)
  }

  /** Those whose voting has begun, the latest first. */
  static async thatRan(client?: Transaction): Promise<VotingPeriod[]> {
    const periods = await this.everActive(client).orderByRaw('activated_at desc, id desc')
    return periods.filter(({ phase }) => phase !== 'upcoming')
  }

  /** Saves one that is still to come. A `Rotation` makes it the active one. */
  static async plan(outline: Outline, act: Act): Promise<VotingPeriod> {
    const period = new VotingPeriod().merge(outline)
    if (period.closesAt <= now()) throw new Refusal('refusals.end_in_past').at('endsAt')
    await Change.saving(period, { ...act, action: 'period.create' })
    return period
  }

  /** Waits for the period's votes in flight, and holds back new ones until `trx` ends. */
  static async shutGate(periodId: number, trx: Transaction): Promise<void> {
    await trx.rawQuery('select shut_gate(?)', [periodId])
  }

  /** The first instant at which a vote is too late. */
  get closesAt(): DateTime {
    return this.closedAt ?? DateTime.fromMillis(+this.endsAt + 1000)
  }

  get phase(): Phase {
    return this.phaseAt(now())
  }

  get isOpen(): boolean {
    return this.phase === 'open'
  }

  /** A pause lapses with the close, and is in force again if voting is reopened. */
  get isPaused(): boolean {
    return this.pause !== 'none' && this.phase !== 'closed'
  }

  /** Active now or in the past. */
  get isPublic(): boolean {
    return Boolean(this.activatedAt)
  }

  get isCertified(): boolean {
    return Boolean(this.certifiedAt)
  }

  /** Whoever stands in it may yet win: it is active or still to come, and not certified. */
  get isUndecided(): boolean {
    return !this.isCertified && (this.isActive || !this.isPublic)
  }

  /** A candidate entered after the close would be ranked in a vote that she had no part in. */
  get takesEntries(): boolean {
    return this.phase !== 'closed'
  }

  /** Its result is reached by a scoring, of which the fan vote is at most a part. */
  get isScored(): boolean {
    return Boolean(this.scoring)
  }

  /** It has a scored result or titles, which are secret until they are revealed. */
  get awaitsReveal(): boolean {
    return (this.isScored || Boolean(this.hasTitles)) && !this.revealedAt
  }

  /** The order of its result is a secret, which nothing public may tell. */
  get hidesRanks(): boolean {
    return this.isScored ? this.awaitsReveal : this.visibility === 'hidden'
  }

  /** The public may see its certified result and its titles. */
  get showsResult(): boolean {
    return this.isCertified && !this.awaitsReveal && !this.hidesRanks
  }

  /** Nothing of its votes, scores or titles is kept back from the public. */
  get showsEverything(): boolean {
    const hasLimit = this.fanPlacesShown || this.resultPlacesShown
    return this.visibility === 'full' && !this.awaitsReveal && !hasLimit
  }

  /** How many places of that result, or null for all. Without a scoring it is the fan ranking. */
  get resultPlacesShown(): number | null {
    return (this.isScored ? this.placesShown : this.fanPlacesShown) ?? null
  }

  /** How much of the fan ranking the public may see at this moment. */
  get visibility(): Visibility {
    const isHiddenByTime = this.resultsHiddenFrom && this.resultsHiddenFrom <= now()
    return isHiddenByTime ? 'hidden' : this.resultsVisibility
  }

  phaseAt(time: DateTime): Phase {
    if (!this.isPublic) return 'upcoming'
    if (!this.isActive || this.isCertified || time >= this.closesAt) return 'closed'
    return time < this.startsAt ? 'upcoming' : 'open'
  }

  /** Why a vote or a checkout cannot begin at this time, if it cannot. */
  refusalAt(time: DateTime): Refusal | undefined {
    const phase = this.phaseAt(time)
    if (phase === 'upcoming') return new VotingNotYetOpenException(this.startsAt)
    if (!this.isActive) return new NotInThisRoundException()
    if (phase === 'closed') return new VotingClosedException()
    if (this.pause === 'all') return new VotingPausedException()
  }

  /** Runs `work` on the period as it stands now, with no vote in flight. */
  withGateShut<T>(work: (trx: Transaction) => Promise<T>): Promise<T> {
    return withTransaction(this, async (trx) => {
      await VotingPeriod.shutGate(this.id, trx)
      await this.refresh()
      return work(trx)
    })
  }

  /** The voting that closing it would cut short. */
  get closure(): Preview {
    return previewOf({ name: this.name, endsAt: this.endsAt })
  }

  /** Ends voting at this instant. */
  close(act: ReasonedAct): Promise<void> {
    return this.withGateShut(async (trx) => {
      if (!this.isOpen) throw new Refusal('refusals.close_only_when_open')
      requireAsShown(this.closure, act)
      const closedAt = now()
      const lastSecond = closedAt.startOf('second')
      const endsAt = lastSecond > this.startsAt ? lastSecond : this.startsAt.plus(1000)
      await this.#announceEnd(endsAt, act, trx)
      this.endsAt = endsAt
      this.closedAt = closedAt
      await Change.saving(this, { ...act, action: 'period.close' })
    })
  }

  /** A reason is for the dates, which the log shows apart from the names. */
  revise({ name, nameEn, ...dates }: Outline, act: Act): Promise<void> {
    return withTransaction(this, async () => {
      await this.reschedule(dates, act)
      Object.assign(this, { name, nameEn: nameEn ?? null })
      await Change.saving(this, { by: act.by, action: 'period.update' })
    })
  }

  /** Moving the end of a public period needs a reason, which everyone can then read. */
  reschedule({ startsAt, endsAt }: Dates, act: Act): Promise<void> {
    return this.withGateShut(async (trx) => {
      const movesStart = +startsAt !== +this.startsAt
      const movesEnd = +endsAt !== +this.endsAt
      if (!movesStart && !movesEnd) return

      if (this.isCertified) throw new PeriodCertifiedException()
      if (this.isPublic && !this.isActive) throw new Refusal('refusals.past_period_fixed')
      if (movesStart && this.phase !== 'upcoming') {
        throw new Refusal('refusals.start_fixed').at('startsAt')
      }
      if (movesStart) this.#moveStart(startsAt)
      if (movesEnd) {
        if (endsAt < now().startOf('second')) throw new Refusal('refusals.end_in_past').at('endsAt')
        if (this.isPublic) await this.#announceEnd(endsAt, act, trx)
        this.endsAt = endsAt
        this.closedAt = null
      }
      if (this.scheduledAt && this.scheduledAt >= this.closesAt) {
        throw new Refusal('refusals.end_before_switch', { at: this.scheduledAt }).at('endsAt')
      }
      await Change.saving(this, { ...act, action: 'period.reschedule' })
    })
  }

  setDisplay(display: Display, act: Act): Promise<void> {
    return this.#switch('period.display', display, act)
  }

  /** Pauses sales, or all voting. Once it returns, nothing that it stops is still in flight. */
  async suspend({ pauseNoticeEn, ...pause }: Pause, act: ReasonedAct): Promise<void> {
    if (!this.isActive || this.phase === 'closed')
      throw new Refusal('periods_admin.pause.only_active')
    await this.#switch('period.pause', { ...pause, pauseNoticeEn: pauseNoticeEn ?? null }, act)
  }

  resume(act: ReasonedAct): Promise<void> {
    const values = { pause: 'none', pauseNotice: null, pauseNoticeEn: null } as const
    return this.#switch('period.resume', values, act)
  }

  remove(act: Act): Promise<void> {
    return this.withGateShut(() => Change.deleting(this, { ...act, action: 'period.delete' }))
  }

  async dependants(): Promise<{ entered: Place[] }> {
    const entries = await Entry.withCandidates(
      Entry.query({ client: this.$trx }).where('periodId', this.id).orderBy('number')
    )
    return { entered: entries.map(({ place }) => place) }
  }

  #switch(action: string, values: Partial<VotingPeriod>, act: Act): Promise<void> {
    return this.withGateShut(() => Change.saving(Object.assign(this, values), { ...act, action }))
  }

  /** A scheduled switch keeps its distance from the start, unless that would set it off at once. */
  #moveStart(startsAt: DateTime): void {
    const moved = this.scheduledAt?.plus(+startsAt - +this.startsAt)
    if (moved)
      Object.assign(this, { scheduledAt: moved > now() ? moved : startsAt, scheduleObstacle: null })
    this.startsAt = startsAt
  }

  async #announceEnd(newEndsAt: DateTime, act: Act, trx: Transaction): Promise<void> {
    const reason = requireReason(act)
    await DeadlineChange.create(
      { periodId: this.id, oldEndsAt: this.endsAt, newEndsAt, reason },
      { client: trx }
    )
  }

  refusalFor(rule: string): Error | undefined {
    switch (rule) {
      case 'voting_periods_end_after_start':
        return new Refusal('refusals.end_before_start').at('endsAt')
      case 'voting_periods_named':
        return new Refusal('refusals.name_required').at('name')
      case 'voting_periods_one_active':
        return new Refusal('refusals.another_period_active')
      case 'voting_periods_kept':
        return new Refusal('refusals.period_kept')
      case 'period_certified':
        return new PeriodCertifiedException()
    }
  }
}
