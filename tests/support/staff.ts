import { randomUUID } from 'node:crypto'
import { TOTP } from 'otpauth'
import { CookieClient } from '@adonisjs/core/http'
import encryption from '@adonisjs/core/services/encryption'
import db from '@adonisjs/lucid/services/db'
import { appUrl } from '#config/app'
import { staffCookieName } from '#config/session'
import { StaffMemberFactory } from '#database/factories/staff_member_factory'
import { now } from '#support/time/clock'
import { openPage } from '#tests/support/browser'
import { Visitor } from '#tests/support/visitor'

const NEVER = Date.UTC(2200, 0)

/** Signed in as a new member of this role, or as this member, however far the clock travels. */
export async function staffVisitor(roleOrMember = 'owner', headers = {}) {
  const { member, cookie } = await signedIn(roleOrMember)
  const visitor = Object.assign(new Visitor(headers), { member })
  visitor.jar.setCookieSync(`${cookie.name}=${cookie.value}; Path=/`, appUrl)
  return visitor
}

/** The same in a browser. The options are those of `openPage`. */
export async function staffPage(roleOrMember = 'owner', options = {}) {
  const { cookie } = await signedIn(roleOrMember)
  const page = await openPage(options)
  await page.context().addCookies([{ ...cookie, url: appUrl }])
  return page
}

export const PASSWORD = 'plum rain over Kamakura'

/** What an authenticator app shows now for the key on a set-up page. */
export function codeFor(secret) {
  return new TOTP({ secret: secret.replaceAll(' ', '') }).generate({ timestamp: +now() })
}

/** Goes through a set-up link as its recipient would, which leaves `visitor` signed in. */
export async function followSetupLink(url, fields = {}, visitor = new Visitor()) {
  const secret = (await visitor.get(url)).textOf('[data-secret]')
  const page = await visitor.submit('[name=newPassword]', {
    newPassword: PASSWORD,
    newPasswordAgain: PASSWORD,
    oneTimePassword: codeFor(secret),
    ...fields,
  })
  return { visitor, page, secret, recoveryCodes: page.textsOf('[data-recovery-code]') }
}

async function signedIn(roleOrMember) {
  const member =
    typeof roleOrMember === 'string'
      ? await StaffMemberFactory.merge({ role: roleOrMember }).create()
      : roleOrMember
  const id = randomUUID()
  const staff = { id: member.id, version: member.sessionVersion, idleAt: NEVER, endsAt: NEVER }
  await db.table('staff_sessions').insert({
    id,
    data: encryption.encrypt({ staff }, undefined, id),
    expires_at: new Date(NEVER),
  })
  const value = encodeURIComponent(new CookieClient(encryption.use()).sign(staffCookieName, id))
  return { member, cookie: { name: staffCookieName, value } }
}
