import router from '@adonisjs/core/services/router'
import type { MiddlewareFn } from '@adonisjs/core/types/http'

export const { can, staffSession, staffSignedIn, staffForm } = router.named({
  can: () => import('#middleware/admin/can_middleware'),
  staffSession: () => import('#middleware/admin/staff_session_middleware'),
  staffSignedIn: () => import('#middleware/admin/staff_signed_in_middleware'),
  staffForm: () => import('#middleware/admin/staff_form_middleware'),
})

/** Lets a route take files, of up to this many megabytes together. */
export function uploads(megabytes: number): MiddlewareFn {
  return (ctx, next) => {
    ctx.uploadMegabytes = megabytes
    return next()
  }
}
