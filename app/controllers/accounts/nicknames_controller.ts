import type { HttpContext } from '@adonisjs/core/http'
import { noteOwnChange } from '#support/http/own_changes'
import { nicknameValidator } from '#validators/accounts'

export default class NicknamesController {
  async update(ctx: HttpContext): Promise<void> {
    ctx.formPage = `${ctx.pathTo('me.show')}#nickname`
    const { nickname } = await ctx.request.validateUsing(nicknameValidator)
    await ctx.auth.getUserOrFail().publishNickname(nickname ?? null)

    noteOwnChange(ctx)
    ctx.notify(ctx.i18n.t(nickname ? 'accounts.nickname.saved' : 'accounts.nickname.removed'))
    ctx.response.redirect(ctx.pathTo('me.show'))
  }
}
