import { LRUCache } from 'lru-cache'
import db from '@adonisjs/lucid/services/db'
import Division from '#models/division'
import Entry from '#models/entry'
import VotingPeriod from '#models/voting_period'

export type WhichPeriod = { id: number } | { isActive: true }

/** Each changes with the rows that it stands for. */
type Stamps = { id: number; stamp: string; photoStamp: string }

type Kept = { basis: unknown[]; value: Promise<unknown> }

/** `xmin` names the transaction that last wrote a row, so this changes whoever writes, and however. */
function stampOf(table: string, rest = ''): string {
  const version = `${table}.xmin::text::bigint << 31 | ${table}.id`
  return `(select sum(hashint8extended(${version}, 0)) from ${table} ${rest})`
}

const IN_PERIOD = 'where period_id = period.id'

const STAMPS = `id,
  json_build_array(
    ${stampOf('voting_periods')}, ${stampOf('deadline_changes', IN_PERIOD)},
    ${stampOf('entries', IN_PERIOD)}, ${stampOf('candidates')}
  )::text as stamp,
  ${stampOf('candidate_images', 'where candidate_id is not null')}::text as "photoStamp"`

async function divisionStamp(periodId: number): Promise<string> {
  const stamp = stampOf('divisions', 'where period_id = ?')
  const { rows } = await db.rawQuery(`select ${stamp}::text as stamp`, [periodId])
  return ` ${rows[0].stamp}`
}

const known = new LRUCache<number, { stamp: string; entrants: Entrants }>({
  max: 50,
  ttl: 600_000,
  ttlAutopurge: true,
  updateAgeOnGet: true,
})

/**
 * A public period and those entered in it, without their votes. Thousands take long to read, so they
 * are read again only once one of their rows has changed. Read it, never change it.
 */
export default class Entrants {
  /** Those that have a member, in the organiser's order. */
  readonly divisions: Division[]
  /** What ranking needs of each entry, in the same order, since a model's fields are slow to read. */
  readonly facts: Pick<Entry, 'candidateId' | 'divisionId' | 'isWithdrawn' | 'certifiedVotes'>[]

  #places: Map<number, number>
  #kept = new Map<string, Kept>()

  /** As they are now, with a value that changes whenever a photo does. */
  static async of(which: WhichPeriod): Promise<{ entrants: Entrants; photoStamp: string } | null> {
    const stamps: Stamps | null = await db
      .from('voting_periods as period')
      .where('id' in which ? which : { is_active: true })
      .whereNotNull('activated_at')
      .select(db.raw(STAMPS))
      .first()
    if (!stamps) return null

    const { id, photoStamp } = stamps
    const before = known.get(id)
    // A period comes to have divisions only by a change to an entry.
    const stamp = stamps.stamp + (before?.entrants.divisions.length ? await divisionStamp(id) : '')
    const entrants = before?.stamp === stamp ? before.entrants : await this.#read(id)
    if (entrants !== before?.entrants) known.set(id, { stamp, entrants })
    return { entrants, photoStamp }
  }

  static async #read(id: number): Promise<Entrants> {
    const period = await VotingPeriod.query()
      .where({ id })
      .preload('deadlineChanges', (changes) => changes.orderBy('id'))
      .firstOrFail()
    const entries = await Entry.withCandidates(Entry.query().where('periodId', id))
    for (const entry of entries) entry.$setRelated('period', period)
    entries.sort(
      (a, b) => a.candidate.displayOrder - b.candidate.displayOrder || a.number - b.number
    )

    const earlier = await VotingPeriod.everActive()
      .where('startsAt', '<', period.startsAt.toJSDate())
      .first()
    const divisions = entries.some(({ divisionId }) => divisionId) ? await Division.of(id) : []
    return new Entrants(period, entries, divisions, Boolean(earlier))
  }

  private constructor(
    readonly period: VotingPeriod,
    /** In display order, each with its candidate and period. */
    readonly entries: Entry[],
    divisions: Division[],
    readonly hasEarlierRounds: boolean
  ) {
    this.facts = entries.map(({ candidateId, divisionId, isWithdrawn, certifiedVotes }) => {
      return { candidateId, divisionId, isWithdrawn, certifiedVotes }
    })
    const inUse = new Set(this.facts.map(({ divisionId }) => divisionId))
    this.divisions = divisions.filter(({ id }) => inUse.has(id))
    this.#places = new Map(this.facts.map(({ candidateId }, at) => [candidateId, at]))
  }

  /** Her index in `entries`. */
  placeOf(candidateId: number): number | undefined {
    return this.#places.get(candidateId)
  }

  /** Works something out once for as long as these entrants, and each value of `basis`, stay the same. */
  keep<T>(key: string, basis: unknown[], compute: () => Promise<T>): Promise<T> {
    const kept = this.#kept.get(key)
    if (kept?.basis.every((it, at) => it === basis[at])) return kept.value as Promise<T>

    const value = compute()
    this.#kept.set(key, { basis, value })
    value.catch(() => this.#kept.delete(key))
    return value
  }
}
