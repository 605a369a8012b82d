import { isDeepStrictEqual } from 'node:util'
import Candidate from '#models/candidate'
import type { CandidateProfile } from '#models/candidate_profile'
import type VotingPeriod from '#models/voting_period'
import { entrantsOf, type Entrant } from '#services/candidates/entrants'
import type Findings from '#services/candidates/findings'
import { inRowOrder, type Listed } from '#services/candidates/row_order'
import type CandidateSheet from '#services/candidates/sheet'
import type { SheetRow } from '#services/candidates/sheet'
import type { Transaction } from '#support/database/transaction'

export type Values = Partial<CandidateProfile & { displayOrder: number }>

/** What one row does. Without a `current` she is new; with no `changes` her profile stays as it is. */
export type Step = { row: number; number: number; name: string; current?: Entrant; changes: Values }

type Match = Listed & { row: SheetRow; name: string; current?: Entrant }

/** Matches a sheet's rows to a period's entries, and works out what would change. */
export default class Plan {
  #byNumber: Map<number, Entrant>
  #byName: Map<string, Entrant[]>
  #rowsByName: Map<string, SheetRow[]>
  #rowOfNumber = new Map<number, number>()
  #numbers: FreeNumbers
  #orders: FreeNumbers

  static async stepsFor(
    sheet: CandidateSheet,
    period: VotingPeriod,
    findings: Findings,
    trx?: Transaction
  ): Promise<Step[]> {
    const plan = new Plan(sheet, await entrantsOf(period.id, trx), findings)
    const steps = plan.#steps()
    plan.#warnOfNamesakes(steps)
    await plan.#refuseRenaming(steps, trx)
    for (const { row, current } of period.takesEntries ? [] : steps) {
      if (!current)
        findings.problem(sheet.place(row, 'number'), period.isCertified ? 'certified' : 'closed')
    }
    return steps
  }

  private constructor(
    private sheet: CandidateSheet,
    entrants: Entrant[],
    private findings: Findings
  ) {
    this.#byNumber = new Map(entrants.map((entrant) => [entrant.number, entrant]))
    this.#byName = Map.groupBy(entrants, ({ name }) => comparable(name))
    this.#rowsByName = Map.groupBy(sheet.rows, ({ profile }) => comparable(profile.name ?? ''))
    const all = [...entrants, ...sheet.rows]
    this.#numbers = new FreeNumbers(all.map(({ number }) => number))
    this.#orders = new FreeNumbers(all.map(({ displayOrder }) => displayOrder))
  }

  #steps(): Step[] {
    const matches = this.#matches()
    const moved = this.#movesFor(matches)
    return matches.map(({ row, number, name, current, displayOrder }) => {
      const wanted = { ...row.profile, displayOrder: moved.get(number) ?? displayOrder }
      const changes = current ? differences(current, wanted) : wanted
      return { row: row.row, number, name, current, changes }
    })
  }

  #matches(): Match[] {
    const matches: Match[] = []
    for (const row of this.sheet.rows) {
      const number = this.#numberOf(row)
      if (number === undefined) continue

      const current = this.#byNumber.get(number)
      const name = 'name' in row.profile ? row.profile.name : current?.name
      if (!name) {
        this.findings.problem(this.sheet.place(row.row, 'name'), 'no_name')
        continue
      }
      const displayOrder = row.displayOrder ?? current?.displayOrder ?? this.#orders.take()
      matches.push({ row, number, name, current, displayOrder })
    }
    return matches
  }

  /** A sheet that gives no display order at all gives it by the order of its rows. */
  #movesFor(matches: Match[]): Map<number, number> {
    if (matches.some(({ row }) => row.displayOrder !== undefined)) return new Map()
    const others = [...this.#byNumber.values()].filter((it) => !this.#rowOfNumber.has(it.number))
    const moves = inRowOrder(matches, others)
    if (!moves) this.findings.warn('order_kept')
    return moves ?? new Map()
  }

  #numberOf(row: SheetRow): number | undefined {
    const number = row.number ?? this.#numberByName(row)
    if (number === undefined) return undefined

    const other = this.#rowOfNumber.get(number)
    if (other === undefined) {
      this.#rowOfNumber.set(number, row.row)
      return number
    }
    const details = { number, first: other, second: row.row }
    this.findings.problem(this.sheet.place(row.row, 'number'), 'repeated_number', details)
  }

  #numberByName({ row, profile: { name } }: SheetRow): number | undefined {
    const place = this.sheet.place(row, 'name')
    if (!name) return void this.findings.problem(place, 'no_name')

    const twin = this.#rowsByName.get(comparable(name))!.find((other) => other.row !== row)
    if (twin) return void this.findings.problem(place, 'repeated_name', { name, other: twin.row })

    const [namesake, another] = this.#byName.get(comparable(name)) ?? []
    if (another) return void this.findings.problem(place, 'ambiguous_name', { name })
    return namesake?.number ?? this.#numbers.take()
  }

  /** A changed number would enter her twice, or give her someone else's photos. */
  #warnOfNamesakes(steps: Step[]): void {
    for (const { row, number, name, current } of steps) {
      const [namesake] = this.#byName.get(comparable(name)) ?? []
      if (!namesake || (current && comparable(current.name) === comparable(name))) continue
      this.findings.warn('namesake', { row, name, number, other: namesake.number })
    }
  }

  /** A number that slipped by a row would otherwise hand one candidate's votes to another. */
  async #refuseRenaming(steps: Step[], trx?: Transaction): Promise<void> {
    const renames = steps.filter(
      ({ current, name }) => current && comparable(current.name) !== comparable(name)
    )
    if (renames.length === 0) return

    const ids = renames.map(({ current }) => current!.id)
    const votedFor = await Candidate.withVotesOrPurchases(ids, trx)
    for (const { row, number, name, current } of renames) {
      if (!votedFor.has(current!.id)) continue
      const details = { number, from: current!.name, to: name }
      this.findings.problem(this.sheet.place(row, 'name'), 'rename', details)
    }
  }
}

/** Counts from 1, passing over the numbers that are in use. */
class FreeNumbers {
  #used: Set<number | undefined>
  #last = 0

  constructor(used: (number | undefined)[]) {
    this.#used = new Set(used)
  }

  take(): number {
    do this.#last++
    while (this.#used.has(this.#last))
    return this.#last
  }
}

/** The values of `wanted` that `current` does not have. */
function differences(current: Values, wanted: Values): Values {
  const isNew = ([field, value]: [string, unknown]) =>
    !isDeepStrictEqual(current[field as keyof Values], value)
  return Object.fromEntries(Object.entries(wanted).filter(isNew))
}

/** Spacing, letter case and character width do not make another name. */
function comparable(name: string): string {
  return name.normalize('NFKC').toLowerCase().replace(/\s/g, '')
}
