import router from '@adonisjs/core/services/router'
import { controllers } from '#generated/controllers'
import { staffDoorPerAddress } from '#start/limiter'
import { numericId } from '#start/routes/matchers'
import { staffArea } from '#start/routes/stacks'

const {
  Invitations,
  OwnAccounts,
  Setups,
  StaffMembers,
  StaffRemovals,
  StaffResets,
  StaffSessions,
} = controllers.admin.staff

/** The only `/admin` routes that need no sign-in. */
export function doorRoutes(): void {
  router
    .group(() => {
      router.get('login', [StaffSessions, 'create']).as('login')
      router.post('login', [StaffSessions, 'store'])
      router.get('setup/:token', [Setups, 'create'])
      router.post('setup/:token', [Setups, 'store'])
    })
    .where('token', /^[\w-]+$/)
    .use(staffDoorPerAddress)
}

export default function staffRoutes(): void {
  router
    .group(() => {
      router.post('logout', [StaffSessions, 'destroy']).as('logout')
      router.get('account', [OwnAccounts, 'show']).as('account')
      router.get('account/:part', [OwnAccounts, 'edit'])
      router.put('account/:part', [OwnAccounts, 'update'])
    })
    .where('part', /^(password|authenticator|codes|sessions)$/)
    .use(staffArea('account'))

  router
    .group(() => {
      router.get('staff', [StaffMembers, 'index'])
      router.get('staff/:id/edit', [StaffMembers, 'edit'])
      router.put('staff/:id', [StaffMembers, 'update'])
      router.get('staff/:id/removal', [StaffRemovals, 'create'])
      router.post('staff/:id/removal', [StaffRemovals, 'store'])
      router.get('staff/:id/reset', [StaffResets, 'create'])
      router.post('staff/:id/reset', [StaffResets, 'store'])
      router.post('staff/invitations', [Invitations, 'store'])
      router.delete('staff/invitations/:id', [Invitations, 'destroy'])
    })
    .where('id', numericId)
    .use(staffArea('staff'))
}
