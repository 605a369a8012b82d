import { isDeepStrictEqual } from 'node:util'
import Candidate from '#models/candidate'
import type { CandidateProfile } from '#models/candidate_profile'
import { withoutEmpty } from '#models/custom_field'
import { hiddenFieldsBefore } from '#models/hidden_fields'
import type { Answers } from '#models/uploaded_sheet'
import type VotingPeriod from '#models/voting_period'
import { planDivisions } from '#services/candidates/divisions'
import { entrantsOf, type Entrant } from '#services/candidates/entrants'
import type Findings from '#services/candidates/findings'
import Namesakes, { type Identity, type Namesake } from '#services/candidates/namesakes'
import { inRowOrder, type Listed } from '#services/candidates/row_order'
import type CandidateSheet from '#services/candidates/sheet'
import type { SheetRow } from '#services/candidates/sheet'
import type { Transaction } from '#support/database/transaction'
import { comparableName } from '#support/language/names'

export type Values = Partial<CandidateProfile & { displayOrder: number; division: string | null }>

/**
 * What one row does. With an `entering` she is not in the period yet, and without a `current` she is
 * new altogether. With no `changes` her profile stays as it is.
 */
export type Step = {
  row: number
  number: number
  name: string
  current?: (Entrant | Namesake) & Pick<Values, 'division'>
  entering?: Identity
  changes: Values
}

export function doesSomething({ entering, changes }: Step): boolean {
  return Boolean(entering) || Object.keys(changes).length > 0
}

type Match = Listed & Pick<Step, 'name' | 'current' | 'entering'> & { row: SheetRow }

/** Matches a sheet's rows to a period's entries, and works out what would change. */
export default class Plan {
  #byNumber: Map<number, Entrant>
  #byName: Map<string, Entrant[]>
  #rowsByName: Map<string, SheetRow[]>
  #rowOfNumber = new Map<number, number>()
  /** Someone from another period keeps her number there, if her row gives none and it is free. */
  #keptNumbers = new Map<SheetRow, number>()
  #numbers: FreeNumbers
  #orders: FreeNumbers

  static async stepsFor(
    sheet: CandidateSheet,
    period: VotingPeriod,
    { findings, answers, trx }: { findings: Findings; answers: Answers; trx?: Transaction }
  ): Promise<Step[]> {
    const namesakes = await Namesakes.of(sheet.rows, period.id, answers, trx)
    const plan = new Plan(sheet, await entrantsOf(period.id, trx), namesakes, findings)
    const steps = plan.#steps()
    plan.#warnOfNamesakes(steps)
    await planDivisions(steps, sheet, period, { findings, trx })
    await plan.#refuseRenaming(steps, trx)
    await plan.#refuseEntries(steps, period, trx)
    return steps
  }

  private constructor(
    private sheet: CandidateSheet,
    entrants: Entrant[],
    private namesakes: Namesakes,
    private findings: Findings
  ) {
    this.#byNumber = new Map(entrants.map((entrant) => [entrant.number, entrant]))
    this.#byName = Map.groupBy(entrants, ({ name }) => comparableName(name))
    this.#rowsByName = Map.groupBy(sheet.rows, ({ profile }) => comparableName(profile.name ?? ''))
    const all = [...entrants, ...sheet.rows]
    this.#numbers = new FreeNumbers(all.map(({ number }) => number))
    this.#orders = new FreeNumbers(
      [...all, ...namesakes.all].map(({ displayOrder }) => displayOrder)
    )
    for (const row of sheet.rows.filter(({ number }) => number === undefined)) {
      const last = namesakes.identify(row).candidate?.last?.number
      if (last !== undefined && this.#numbers.reserve(last)) this.#keptNumbers.set(row, last)
    }
  }

  #steps(): Step[] {
    const matches = this.#matches()
    const moved = this.#movesFor(matches)
    return matches.map(({ row, number, name, current, entering, displayOrder }) => {
      const wanted = { ...row.profile, displayOrder: moved.get(number) ?? displayOrder }
      if (current && wanted.socialLinks) {
        wanted.socialLinks = this.sheet.linksAfter(current.socialLinks, wanted.socialLinks)
      }
      wanted.customValues &&= withoutEmpty({ ...current?.customValues, ...wanted.customValues })
      const changes = current ? differences(current, wanted) : wanted
      return { row: row.row, number, name, current, entering, changes }
    })
  }

  #matches(): Match[] {
    const matches: Match[] = []
    for (const row of this.sheet.rows) {
      const number = this.#numberOf(row)
      if (number === undefined) continue

      const entering = this.#byNumber.has(number) ? undefined : this.namesakes.identify(row)
      const current = this.#byNumber.get(number) ?? entering?.candidate
      const name = 'name' in row.profile ? row.profile.name : current?.name
      if (!name) {
        this.findings.problem(this.sheet.place(row.row, 'name'), 'no_name')
        continue
      }
      const displayOrder = row.displayOrder ?? current?.displayOrder ?? this.#orders.take()
      matches.push({ row, number, name, current, entering, displayOrder })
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

  #numberByName(sheetRow: SheetRow): number | undefined {
    const [row, name] = [sheetRow.row, sheetRow.profile.name]
    const place = this.sheet.place(row, 'name')
    if (!name) return void this.findings.problem(place, 'no_name')

    const twin = this.#rowsByName.get(comparableName(name))!.find((other) => other.row !== row)
    if (twin) return void this.findings.problem(place, 'repeated_name', { name, other: twin.row })

    const [namesake, another] = this.#byName.get(comparableName(name)) ?? []
    if (another) return void this.findings.problem(place, 'ambiguous_name', { name })
    return namesake?.number ?? this.#keptNumbers.get(sheetRow) ?? this.#numbers.take()
  }

  /** A changed number would enter her twice, or give her someone else's photos. */
  #warnOfNamesakes(steps: Step[]): void {
    for (const { row, number, name, current } of steps) {
      const [namesake] = this.#byName.get(comparableName(name)) ?? []
      if (!namesake || (current && comparableName(current.name) === comparableName(name))) continue
      this.findings.warn('namesake', { row, name, number, other: namesake.number })
    }
  }

  /** What `Candidate.enter` refuses for one. */
  async #refuseEntries(steps: Step[], period: VotingPeriod, trx?: Transaction): Promise<void> {
    const isAnyReturning = steps.some(({ entering }) => entering?.candidate)
    const hidden = isAnyReturning && period.isActive ? await hiddenFieldsBefore(period, trx) : []
    for (const { row, entering } of steps) {
      if (!entering) continue
      const { candidate } = entering
      const field = candidate && hidden.find(({ candidateIds }) => candidateIds.has(candidate.id))
      if (!period.takesEntries) {
        const key = period.isCertified ? 'certified' : 'closed'
        this.findings.problem(this.sheet.place(row, 'number'), key)
      } else if (field) {
        const message = this.findings.i18n.t('refusals.result_hidden', { name: field.period.name })
        this.findings.problemSaying(this.sheet.place(row, 'name'), message)
      }
    }
  }

  /** A number that slipped by a row would otherwise hand one candidate's votes to another. */
  async #refuseRenaming(steps: Step[], trx?: Transaction): Promise<void> {
    const renames = steps.filter(
      ({ current, entering, name }) =>
        current && !entering && comparableName(current.name) !== comparableName(name)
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

  reserve(number: number): boolean {
    return !this.#used.has(number) && Boolean(this.#used.add(number))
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
