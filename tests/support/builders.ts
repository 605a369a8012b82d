import db from '@adonisjs/lucid/services/db'
import Candidate from '#models/candidate'
import Entry from '#models/entry'
import User from '#models/user'
import Vote from '#models/vote'
import VotingPeriod from '#models/voting_period'
import { now } from '#support/time/clock'
import { at } from '#tests/support/clock'

let serial = 0

export const TESTER = { kind: 'command', name: 'test' } as const

/** By default the active period, open for all of April 2026. */
export async function createPeriod(attributes = {}) {
  const period = await VotingPeriod.create({
    name: 'ファイナル',
    startsAt: at('2026-04-01T00:00:00'),
    endsAt: at('2026-04-30T23:59:59'),
    isActive: true,
    activatedAt: now(),
    ...attributes,
  })
  return period.refresh()
}

/** A candidate standing in the period. The entry comes with its `candidate` and `period`. */
export async function createEntry(period, { number = ++serial + 1000, ...attributes } = {}) {
  const candidate = await Candidate.create({
    name: `候補者${number}`,
    displayOrder: number,
    ...attributes,
  })
  const entry = await Entry.create({ periodId: period.id, candidateId: candidate.id, number })
  entry.$setRelated('candidate', await candidate.refresh())
  entry.$setRelated('period', period)
  return entry
}

/** An open period with one entry per name, numbered from 1. */
export async function createContest(names = ['アリサ', 'エマ'], periodAttributes = {}) {
  const period = await createPeriod(periodAttributes)
  const entries = []
  for (const name of names) {
    entries.push(await createEntry(period, { name, number: entries.length + 1 }))
  }
  return { period, entries }
}

export async function createVoter(attributes = {}) {
  const voter = await User.create({
    provider: 'facebook',
    providerId: `${10_000_000 + ++serial}`,
    name: `Fictional Voter ${serial}`,
    lastLoginAt: now(),
    ...attributes,
  })
  return voter.refresh()
}

/** Free votes for the entry, each from a new voter. */
export async function castFreeVotes(entry, howMany = 1) {
  const votes = []
  while (votes.length < howMany) votes.push(await Vote.castFree(await createVoter(), entry))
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
