import factory from '@adonisjs/lucid/factories'
import { EntryFactory } from '#database/factories/entry_factory'
import { loadDefaults } from '#database/factories/load_defaults'
import { VotingPeriodFactory } from '#database/factories/voting_period_factory'
import Candidate from '#models/candidate'
import Entry from '#models/entry'
import VotingPeriod from '#models/voting_period'
import { now } from '#support/time/clock'

let serial = 0

/** A state runs before her row exists, so her entry waits for the hook. */
const standing = new WeakSet<Candidate>()

/** In no period, unless she is `standing`: in the active one, which is made if there is none. */
export const CandidateFactory = factory
  .define(Candidate, () => ({ name: `架空の候補者${++serial}` }))
  .state('standing', (candidate) => standing.add(candidate))
  .state('takenDown', (candidate) => candidate.merge({ takenDownAt: now() }))
  .relation('entries', () => EntryFactory)
  .before('create', (builder, candidate) => {
    const parent = 'parent' in builder && builder.parent
    if (parent instanceof Entry) candidate.displayOrder ??= parent.number
  })
  .after('create', loadDefaults)
  .after('create', async (_, candidate, ctx) => {
    if (!standing.has(candidate)) return
    const period =
      (await VotingPeriod.active(ctx.$trx)) ?? (await VotingPeriodFactory.useCtx(ctx).create())
    const entry = await EntryFactory.useCtx(ctx)
      .merge({ periodId: period.id, candidateId: candidate.id })
      .create()
    candidate.$setRelated('entries', [entry])
  })
  .build()
