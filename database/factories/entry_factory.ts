import factory from '@adonisjs/lucid/factories'
import { CandidateFactory } from '#database/factories/candidate_factory'
import { VotingPeriodFactory } from '#database/factories/voting_period_factory'
import Entry from '#models/entry'
import type VotingPeriod from '#models/voting_period'
import { now } from '#support/time/clock'

/** Above any number that a test picks for itself. */
let number = 1000

/** Takes a `period` that exists, as in `EntryFactory.merge({ period }).with('candidate')`. */
export const EntryFactory = factory
  .define(Entry, () => ({ number: ++number }))
  .merge((entry, { period, ...attributes }: Partial<Entry> & { period?: VotingPeriod }) => {
    entry.merge(attributes)
    if (period) entry.merge({ periodId: period.id }).$setRelated('period', period)
  })
  .state('withdrawn', (entry) => entry.merge({ withdrawnAt: now() }))
  .relation('candidate', () => CandidateFactory)
  .relation('period', () => VotingPeriodFactory)
  .build()
