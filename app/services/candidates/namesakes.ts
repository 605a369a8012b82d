import db from '@adonisjs/lucid/services/db'
import type { CandidateProfile } from '#models/candidate_profile'
import type { Answers } from '#models/uploaded_sheet'
import { PROFILE_COLUMNS, type Entrant } from '#services/candidates/entrants'
import type { SheetRow } from '#services/candidates/sheet'
import type { Transaction } from '#support/database/transaction'
import { looseForm, searchForm } from '#support/language/search'

/** A candidate who is not entered in the period, with her latest entry elsewhere if she has one. */
export type Namesake = Omit<Entrant, 'number'> & {
  isTakenDown: boolean
  last: { number: number; name: string; nameEn: string | null } | null
}

/** `candidate` is absent for someone new, and while `isOpen`: then staff must say who she is. */
export type Identity = { namesakes: Namesake[]; candidate?: Namesake; isOpen: boolean }

/** The candidates from outside a period whom a sheet's rows may be. */
export default class Namesakes {
  /** Given a transaction, they cannot be changed or taken down until it ends. */
  static async of(
    rows: SheetRow[],
    periodId: number,
    answers: Answers,
    trx?: Transaction
  ): Promise<Namesakes> {
    const rowsByName = Map.groupBy(rows, ({ profile }) => looseForm(profile.name ?? ''))
    const outsiders: { id: number; name: string }[] = await (trx ?? db)
      .from('candidates')
      .select('id', 'name')
      .whereNotIn('id', db.from('entries').select('candidate_id').where('period_id', periodId))
    const ids = outsiders.filter(({ name }) => rowsByName.has(looseForm(name))).map(({ id }) => id)

    const { rows: all } = await (trx ?? db).rawQuery<{ rows: Namesake[] }>(
      `select id, ${PROFILE_COLUMNS}, taken_down_at is not null as "isTakenDown", (
         select json_build_object('number', number, 'name', period.name, 'nameEn', period.name_en)
         from entries join voting_periods period on period.id = period_id
         where candidate_id = candidates.id order by period.starts_at desc limit 1
       ) as last
       from candidates where id = any(?) order by id ${trx ? 'for no key update' : ''}`,
      [ids]
    )
    return new Namesakes(all, rowsByName, answers)
  }

  #byName: Map<string, Namesake[]>

  private constructor(
    readonly all: Namesake[],
    private rowsByName: Map<string, SheetRow[]>,
    private answers: Answers
  ) {
    this.#byName = Map.groupBy(all, ({ name }) => looseForm(name))
  }

  /** She is matched unasked only if one candidate has her very name, and nothing speaks against it. */
  identify({ row, profile }: SheetRow): Identity {
    const key = looseForm(profile.name ?? '')
    const namesakes = this.#byName.get(key) ?? []
    const answer = this.answers[row]
    if (namesakes.length === 0 || answer === 'new') return { namesakes, isOpen: false }

    const [only] = namesakes
    const rivals = this.rowsByName.get(key)!
    const isPlain =
      namesakes.length === 1 &&
      rivals.length === 1 &&
      searchForm(only.name) === searchForm(profile.name!) &&
      !contradicts(profile, only)
    const named = answer ? namesakes.find(({ id }) => id === answer) : isPlain ? only : undefined
    // One who is taken down cannot stand, and nobody is two rows.
    const isTwice = (id: number) =>
      rivals.some((it) => it.row !== row && this.answers[it.row] === id)
    const candidate = named && !named.isTakenDown && !isTwice(named.id) ? named : undefined
    return { namesakes, candidate, isOpen: !candidate }
  }
}

function contradicts(row: Partial<CandidateProfile>, stored: Namesake): boolean {
  const differs = (field: 'reading' | 'hometown') => {
    const [one, other] = [row[field], stored[field]].map((text) => searchForm(text ?? ''))
    // 東京 and 東京都 agree, as does anything with nothing.
    return !one.includes(other) && !other.includes(one)
  }
  const yearsApart = row.age && stored.age ? Math.abs(row.age - stored.age) : 0
  return differs('reading') || differs('hometown') || yearsApart > 1
}
