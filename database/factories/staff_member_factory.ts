import factory from '@adonisjs/lucid/factories'
import { loadDefaults } from '#database/factories/load_defaults'
import StaffMember from '#models/staff/staff_member'

/**
 * An owner with no password that works. The first of a role is `owner@example.com`, the second
 * `owner2@example.com`, and so on.
 */
export const StaffMemberFactory = factory
  .define(StaffMember, () => ({
    role: 'owner' as const,
    passwordHash: 'unusable',
    encryptedSecret: 'unusable',
  }))
  .state('editor', (member) => member.merge({ role: 'editor' }))
  .state('auditor', (member) => member.merge({ role: 'auditor' }))
  .state('notSetUp', (member) => member.merge({ passwordHash: null, encryptedSecret: null }))
  .before('create', async (_, member, { $trx }) => {
    const earlier = await StaffMember.query({ client: $trx }).where('role', member.role)
    member.email ??= `${member.role}${earlier.length ? earlier.length + 1 : ''}@example.com`
  })
  .after('create', loadDefaults)
  .build()
