import { Bouncer } from '@adonisjs/bouncer'
import type StaffMember from '#models/staff/staff_member'

/** `results` are the true totals, hidden or not. `account` is her own password and codes. */
export type Area =
  | 'dashboard'
  | 'candidates'
  | 'events'
  | 'periods'
  | 'results'
  | 'money'
  | 'voters'
  | 'ledger'
  | 'site'
  | 'staff'
  | 'changes'
  | 'account'

const EDITORS_AREAS: Area[] = ['candidates', 'events', 'account']

export const read = Bouncer.ability(({ role }: StaffMember, area: Area) => {
  return role !== 'editor' || area === 'dashboard' || EDITORS_AREAS.includes(area)
})

export const change = Bouncer.ability(({ role }: StaffMember, area: Area) => {
  if (role === 'editor') return EDITORS_AREAS.includes(area)
  return role === 'owner' || area === 'account'
})
