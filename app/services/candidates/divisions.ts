import db from '@adonisjs/lucid/services/db'
import type { Actor } from '#models/change'
import Division from '#models/division'
import type VotingPeriod from '#models/voting_period'
import type Findings from '#services/candidates/findings'
import type { Step } from '#services/candidates/plan'
import type CandidateSheet from '#services/candidates/sheet'
import type { Transaction } from '#support/database/transaction'
import { comparableName } from '#support/language/names'

/** Adds to each step the division that its row moves her to, under the name that the period has for it. */
export async function planDivisions(
  steps: Step[],
  sheet: CandidateSheet,
  period: VotingPeriod,
  { findings, trx }: { findings: Findings; trx?: Transaction }
): Promise<void> {
  const typed = new Map(sheet.rows.map(({ row, division }) => [row, division]))
  if (sheet.rows.every(({ division }) => division === undefined)) return

  const divisions = await Division.of(period.id, trx)
  const names = new Map([
    ...divisions.map(({ name, nameEn }) => [comparableName(nameEn ?? name), name] as const),
    ...divisions.map(({ name }) => [comparableName(name), name] as const),
  ])
  const known = (name: string): string => {
    if (!names.has(comparableName(name))) {
      names.set(comparableName(name), name)
      findings.warn('new_division', { name })
    }
    return names.get(comparableName(name))!
  }

  const settled = await (trx ?? db)
    .from('entries')
    .where('period_id', period.id)
    .whereRaw('has_votes_or_scores(period_id, candidate_id)')
    .select('number')
  const fixed = new Set(settled.map(({ number }) => number))

  for (const { row, number, current, changes } of steps) {
    const name = typed.get(row)
    if (name && name === current?.division) continue
    const wanted = name ? known(name) : null
    if (wanted === (current?.division ?? null)) continue
    changes.division = wanted
    if (period.isCertified || fixed.has(number)) {
      findings.problem(sheet.place(row, 'division'), 'division_fixed', { number })
    }
  }
}

/** Once every step has its entry. */
export async function saveDivisions(
  steps: Step[],
  period: VotingPeriod,
  by: Actor,
  trx: Transaction
): Promise<void> {
  const moves = steps
    .map(({ number, changes }) => ({ number, name: changes.division }))
    .filter(({ name }) => name !== undefined)
  if (moves.length === 0) return

  const divisions = await Division.of(period.id, trx)
  for (const name of new Set(moves.map((move) => move.name))) {
    if (name && !divisions.some((it) => it.name === name))
      await Division.add(period, { name }, { by })
  }
  await trx.rawQuery(
    `update entries set division_reason = null, division_id =
       (select id from divisions where period_id = entries.period_id and name = move.name)
     from json_to_recordset(?) as move (number integer, name text)
     where period_id = ? and entries.number = move.number`,
    [JSON.stringify(moves), String(period.id)]
  )
}
