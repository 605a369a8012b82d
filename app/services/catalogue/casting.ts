import db from '@adonisjs/lucid/services/db'
import Refusal from '#exceptions/refusal'
import { activeEntries, type ActiveEntry } from '#queries/catalogue/active_entries'
import type CatalogueEdit from '#services/catalogue/catalogue_edit'
import Directory, { type Listing } from '#services/catalogue/directory'
import { areAlike, MOST_CASTS, type SessionDocument } from '#services/catalogue/documents'
import type { Transaction } from '#support/database/transaction'

type Casts = SessionDocument['casts']

/** `personKey` is that of the person who stands for her in the catalogue, once there is one. */
type Castable = ActiveEntry & { personKey?: string }

export type Ticks = { candidateIds: number[]; isEveryone: boolean }

/** Casts the active period's candidates by ticking them. Whoever is not yet a person becomes one. */
export default class Casting {
  static async load(trx?: Transaction): Promise<Casting> {
    const entries = await activeEntries(trx)
    if (entries.length > MOST_CASTS) return new Casting([])
    const people = await (trx ?? db)
      .from('people')
      .whereRaw('candidate_id = any(?)', [entries.map(({ candidateId }) => candidateId)])
      .select('candidate_id', 'key')
      .orderBy('key', 'desc')
    const keys = new Map<number, string>(people.map((row) => [row.candidate_id, row.key]))
    return new Casting(entries.map((it) => ({ ...it, personKey: keys.get(it.candidateId) })))
  }

  private constructor(private candidates: Castable[]) {}

  /** A cast as its form shows it: a box for each candidate, and a row for all that a tick cannot say. */
  formOf(casts: Casts = []): { boxes: object[]; rows: Casts } {
    const rows = casts.filter(
      (cast) => !this.candidates.some(({ personKey }) => areAlike(cast, { personKey }))
    )
    const boxes = this.candidates
      .map((it) => ({ ...it, isCast: isIn(casts, it), hasRow: isIn(rows, it) }))
      .filter(({ withdrawnAt, isCast }) => isCast || !withdrawnAt)
    return { boxes, rows }
  }

  /** The cast that a form's rows and ticks make. Those who were in it `before` keep their order. */
  async castsOf(
    edit: CatalogueEdit,
    rows: Casts,
    ticks: Ticks,
    before: Casts = []
  ): Promise<Casts> {
    const ticked = this.#ticked(ticks).filter((candidate) => !isIn(rows, candidate))
    if (rows.length + ticked.length > MOST_CASTS) {
      throw new Refusal('validator.messages.array.maxLength', { max: MOST_CASTS }).at('casts')
    }
    const keys = await personKeysOf(edit, ticked)
    const placeOf = (cast: object) => {
      const place = before.findIndex((earlier) => areAlike(earlier, cast))
      return place < 0 ? before.length : place
    }
    return [...keys.map((personKey) => ({ personKey })), ...rows]
      .map((cast) => ({ cast, place: placeOf(cast) }))
      .sort((one, other) => one.place - other.place)
      .map(({ cast }) => cast)
  }

  #ticked({ candidateIds, isEveryone }: Ticks): Castable[] {
    if (candidateIds.some((id) => !this.candidates.some((it) => it.candidateId === id))) {
      throw new Refusal('catalogue.refusals.candidates_changed')
    }
    return this.candidates.filter(
      (it) => candidateIds.includes(it.candidateId) || (isEveryone && !it.withdrawnAt)
    )
  }
}

function isIn(casts: Casts, { personKey }: Castable): boolean {
  return personKey !== undefined && casts.some((cast) => cast.personKey === personKey)
}

async function personKeysOf(edit: CatalogueEdit, candidates: Castable[]): Promise<string[]> {
  const taken = await edit.trx.from('people').select('key').whereLike('key', 'candidate-%')
  const added: Listing[] = []
  const keys = candidates.map(({ personKey, candidateId, name }) => {
    if (personKey) return personKey
    let key = `candidate-${candidateId}`
    for (let n = 2; taken.some((row) => row.key === key); n++) key = `candidate-${candidateId}-${n}`
    added.push({ key, name, candidateId })
    return key
  })
  await Directory.people.save(edit, added)
  return keys
}
