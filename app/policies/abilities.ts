import { Bouncer } from '@adonisjs/bouncer'
import type StaffMember from '#models/staff/staff_member'
import type { Role } from '#models/staff/staff_member'

/** `results` are the true totals, hidden or not. `account` is her own password and codes. */
export type Area =
  | 'dashboard'
  | 'candidates'
  | 'events'
  | 'periods'
  | 'results'
  | 'money'
  | 'voters'
  | 'fraud'
  | 'ledger'
  | 'site'
  | 'staff'
  | 'changes'
  | 'account'

/** What each role may change. An owner may change everything. */
const OWN_AREAS: Record<Exclude<Role, 'owner'>, Area[]> = {
  editor: ['candidates', 'events', 'account'],
  support: ['money', 'voters', 'account'],
  auditor: ['account'],
}

export const read = Bouncer.ability(({ role }: StaffMember, area: Area) => {
  return role === 'auditor' || area === 'dashboard' || looksAfter(role, area)
})

export const change = Bouncer.ability(({ role }: StaffMember, area: Area) => looksAfter(role, area))

function looksAfter(role: Role, area: Area): boolean {
  return role === 'owner' || OWN_AREAS[role].includes(area)
}
