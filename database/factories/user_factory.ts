import factory from '@adonisjs/lucid/factories'
import { loadDefaults } from '#database/factories/load_defaults'
import User from '#models/user'
import { now } from '#support/time/clock'

let serial = 0

/** A voter who signs in with Facebook. */
export const UserFactory = factory
  .define(User, () => ({
    provider: 'facebook' as const,
    providerId: `${10_000_000 + ++serial}`,
    name: `Fictional Voter ${serial}`,
    lastLoginAt: now(),
  }))
  .state('instagram', (voter) => voter.merge({ provider: 'instagram' }))
  .state('nicknamed', (voter) => voter.merge({ nickname: '架空のファン' }))
  .state('banned', (voter) => voter.merge({ bannedAt: now() }))
  .after('create', loadDefaults)
  .build()
