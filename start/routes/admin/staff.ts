import router from '@adonisjs/core/services/router'
import limiter from '@adonisjs/limiter/services/main'
import { controllers } from '#generated/controllers'
import { can } from '#start/routes/admin/guards'
import { numericId } from '#start/routes/matchers'

const { admin } = controllers

/** Each visit stores a session and each attempt hashes a password, so strangers get only so many. */
const throttle = limiter.define('staff_door', () =>
  limiter.allowRequests(60).every('1 minute').store('memory')
)

/** The only `/admin` routes that need no sign-in. */
export function doorRoutes(): void {
  router
    .group(() => {
      router.get('login', [admin.StaffSessions, 'create']).as('login')
      router.post('login', [admin.StaffSessions, 'store'])
      router.get('setup/:token', [admin.Setups, 'create'])
      router.post('setup/:token', [admin.Setups, 'store'])
    })
    .where('token', /^[\w-]+$/)
    .use(throttle)
}

export default function staffRoutes(): void {
  router
    .group(() => {
      router.post('logout', [admin.StaffSessions, 'destroy']).as('logout')
      router.get('account', [admin.OwnAccounts, 'show']).as('account')
      router.get('account/:part', [admin.OwnAccounts, 'edit'])
      router.put('account/:part', [admin.OwnAccounts, 'update'])
    })
    .where('part', /^(password|authenticator|codes|sessions)$/)
    .use(can('account'))

  router
    .group(() => {
      router.get('staff', [admin.StaffMembers, 'index'])
      router.get('staff/:id/edit', [admin.StaffMembers, 'edit'])
      router.put('staff/:id', [admin.StaffMembers, 'update'])
      router.get('staff/:id/removal', [admin.StaffRemovals, 'create'])
      router.post('staff/:id/removal', [admin.StaffRemovals, 'store'])
      router.get('staff/:id/reset', [admin.StaffResets, 'create'])
      router.post('staff/:id/reset', [admin.StaffResets, 'store'])
      router.post('staff/invitations', [admin.Invitations, 'store'])
      router.delete('staff/invitations/:id', [admin.Invitations, 'destroy'])
    })
    .where('id', numericId)
    .use(can('staff'))

  router
    .group(() => {
      router.get('changes', [admin.Changes, 'index'])
      router.get('changes/export', [admin.ChangeExports, 'show'])
    })
    .use(can('changes'))
}
