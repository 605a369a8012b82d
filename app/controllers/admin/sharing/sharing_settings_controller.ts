import type { HttpContext } from '@adonisjs/core/http'
import { editing } from '#controllers/admin/shared/editing'
import SiteSettings from '#models/site/site_settings'
import { embedOf } from '#queries/sharing/embeds'
import { hashtagValidator } from '#validators/sharing'

const FIELDS = ['hashtag']

export default class SharingSettingsController {
  async edit({ i18n, view }: HttpContext): Promise<string> {
    return view.render('pages/admin/settings/sharing', {
      settings: await SiteSettings.current(),
      fields: FIELDS,
      embedded: await embedOf(null, i18n),
    })
  }

  async update(ctx: HttpContext): Promise<void> {
    const typed = await ctx.request.validateUsing(hashtagValidator)
    const settings = await SiteSettings.current()
    await editing(ctx, settings, () => settings.revise(typed, { by: ctx.staff.actor }), FIELDS)

    ctx.notify(ctx.i18n.t('admin.saved'))
    ctx.response.redirect(ctx.pathTo('admin.sharing_settings.edit'))
  }
}
