import { compose } from '@adonisjs/core/helpers'
import { StaffMemberSchema } from '#database/schema'
import type { Actor } from '#models/change'
import { withDatabaseRules } from '#models/mixins/with_database_rules'

export const ROLES = ['owner', 'editor', 'auditor'] as const

export type Role = (typeof ROLES)[number]

/** Someone who may sign in to the back office. Voters have accounts of their own. */
export default class StaffMember extends compose(StaffMemberSchema, withDatabaseRules) {
  declare role: Role

  /** How the change log names her. */
  get actor(): Actor {
    return { kind: 'staff', name: this.email }
  }
}
