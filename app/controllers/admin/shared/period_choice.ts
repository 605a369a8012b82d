import type { HttpContext } from '@adonisjs/core/http'
import VotingPeriod from '#models/voting_period'
import { localized } from '#support/language/locale'

type Option = { value: number; label: string }

/** The active period first, and then the others, latest first. */
export function periodsToChooseFrom(): Promise<VotingPeriod[]> {
  return VotingPeriod.query().orderBy('isActive', 'desc').orderBy('startsAt', 'desc')
}

/** The likeliest for a new candidate first: the active one until it closes, and then the next. */
export async function periodsToEnter(): Promise<VotingPeriod[]> {
  const periods = await VotingPeriod.query().orderBy('isActive', 'desc').orderBy('startsAt')
  return periods.filter((period) => period.takesEntries)
}

export function periodOptions({ i18n }: HttpContext, periods: VotingPeriod[]): Option[] {
  return periods.map((period) => {
    const state = period.isActive ? 'active' : period.isPublic ? 'past' : 'coming'
    const name = localized(period, 'name', i18n.locale)
    return { value: period.id, label: i18n.t(`roster.period_states.${state}`, { name }) }
  })
}
