import { DateTime } from 'luxon'
import factory from '@adonisjs/lucid/factories'
import { EntryFactory } from '#database/factories/entry_factory'
import { loadDefaults } from '#database/factories/load_defaults'
import VotingPeriod, { type Dates } from '#models/voting_period'
import { now } from '#support/time/clock'

function allOf(month: string): Dates {
  const startsAt = DateTime.fromISO(month, { zone: 'Asia/Tokyo' })
  return { startsAt, endsAt: startsAt.endOf('month').startOf('second') }
}

/** The active period, open for all of April 2026, which is where tests stop the clock. */
export const VotingPeriodFactory = factory
  .define(VotingPeriod, () => ({
    name: 'ファイナル',
    ...allOf('2026-04'),
    isActive: true,
    activatedAt: now(),
  }))
  .state('upcoming', (period) => period.merge(allOf('2026-05')))
  .state('closed', (period) => period.merge(allOf('2026-03')))
  .state('draft', (period) => period.merge({ isActive: false, activatedAt: null }))
  .state('replaced', (period) => period.merge({ isActive: false }))
  .state('ranksOnly', (period) => period.merge({ resultsVisibility: 'ranks' }))
  .state('hidden', (period) => period.merge({ resultsVisibility: 'hidden' }))
  .state('paused', (period) => period.merge({ pause: 'all' }))
  .relation('entries', () => EntryFactory)
  .after('create', loadDefaults)
  .build()
