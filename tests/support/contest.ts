import db from '@adonisjs/lucid/services/db'
import { EntryFactory } from '#database/factories/entry_factory'
import { UserFactory } from '#database/factories/user_factory'
import { VotingPeriodFactory } from '#database/factories/voting_period_factory'
import Vote from '#models/vote'

export const TESTER = { kind: 'command', name: 'test' } as const

/** An open period with one entry per name, numbered from 1, each with its two relations. */
export async function createContest(names = ['アリサ', 'エマ'], periodAttributes = {}) {
  const period = await VotingPeriodFactory.merge(periodAttributes).create()
  const entries = []
  for (const name of names) {
    const entry = EntryFactory.merge({ period, number: entries.length + 1 })
    entries.push(await entry.with('candidate', 1, (her) => her.merge({ name })).create())
  }
  return { period, entries }
}

/** Free votes for the entry, each from a new voter. */
export async function castFreeVotes(entry, howMany = 1) {
  const votes = []
  while (votes.length < howMany) votes.push(await Vote.castFree(await UserFactory.create(), entry))
  return votes
}

/** Her total by a count of the votes themselves, not by the tallies. */
export async function countedVotes({ periodId, candidateId }) {
  const [{ total }] = await db
    .from('counted_votes')
    .where({ period_id: periodId, candidate_id: candidateId })
    .count('* as total')
  return total
}
