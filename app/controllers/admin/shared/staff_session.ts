import type { HttpContext } from '@adonisjs/core/http'
import StaffMember from '#models/staff/staff_member'
import { now } from '#support/time/clock'

const IDLE_LIMIT = { minutes: 30 }
const ABSOLUTE_LIMIT = { hours: 12 }
const NOTED_EVERY_MS = 30_000

/** Raising the version on her row ends every session that names an older one. Times are epoch ms. */
type SignIn = { id: number; version: number; idleAt: number; endsAt: number }

export function beginStaffSession({ session }: HttpContext, member: StaffMember): void {
  session.clear()
  session.regenerate()
  session.put('staff', {
    id: member.id,
    version: member.sessionVersion,
    idleAt: +now().plus(IDLE_LIMIT),
    endsAt: +now().plus(ABSOLUTE_LIMIT),
  } satisfies SignIn)
}

/** Who is signed in, if her session still holds. Asking counts as activity. */
export async function resumeStaffSession(ctx: HttpContext): Promise<StaffMember | null> {
  const signIn: SignIn | undefined = ctx.session.get('staff')
  if (!signIn) return null

  const isInTime = +now() < Math.min(signIn.idleAt, signIn.endsAt)
  const member = isInTime ? await StaffMember.find(signIn.id) : null
  if (member?.sessionVersion !== signIn.version) {
    endStaffSession(ctx)
    ctx.notify(ctx.i18n.t('admin.session_ended'), 'info')
    return null
  }
  // Not on every request, or a page's images would each rewrite the session and could lose a notice.
  const idleAt = +now().plus(IDLE_LIMIT)
  if (idleAt - signIn.idleAt > NOTED_EVERY_MS) ctx.session.put('staff.idleAt', idleAt)
  return member
}

export function endStaffSession({ session }: HttpContext): void {
  session.clear()
  session.regenerate()
}
