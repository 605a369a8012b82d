import { Bouncer } from '@adonisjs/bouncer'
import type { HttpContext } from '@adonisjs/core/http'
import type { NextFn } from '@adonisjs/core/types/http'
import { versionOf } from '#controllers/admin/shared/editing'
import { menuFor } from '#controllers/admin/shared/menu'
import { resumeStaffSession } from '#controllers/admin/shared/staff_session'
import ForbiddenException from '#exceptions/forbidden_exception'
import type StaffMember from '#models/staff/staff_member'
import * as abilities from '#policies/abilities'
import { destinationFor } from '#support/http/sign_in_destination'

declare module '@adonisjs/core/http' {
  interface HttpContext {
    /** These two exist on guarded `/admin` routes only. */
    staff: StaffMember
    bouncer: Bouncer<StaffMember, typeof abilities>
  }
}

/** Sends anyone but signed-in staff to sign in, before a byte of the request's body is read. */
export default class StaffSignedInMiddleware {
  async handle(ctx: HttpContext, next: NextFn): Promise<void> {
    const { request, response, pathTo } = ctx
    const staff = await resumeStaffSession(ctx)
    if (!staff) {
      const qs = request.intended() === 'GET' ? { next: destinationFor(request.url(true)) } : {}
      return response.redirect(pathTo('admin.login', {}, { qs }))
    }

    ctx.staff = staff
    ctx.bouncer = new Bouncer(staff, abilities)
    ctx.view.share({ ...ctx.bouncer.edgeHelpers, staff, versionOf, menu: await menuFor(ctx) })
    if (!namesAnArea(ctx)) throw new ForbiddenException()
    await next()
  }
}

/** A route that has no `can` middleware is closed to everyone. */
function namesAnArea({ route }: HttpContext): boolean {
  return [...route!.middleware.all()].some(({ name }) => name === 'can')
}
