import type { HttpContext } from '@adonisjs/core/http'
import db from '@adonisjs/lucid/services/db'
import { requireUnedited } from '#controllers/admin/shared/editing'
import Change from '#models/change'
import SiteSettings from '#models/site/site_settings'
import { readableAccent, USUAL_ACCENT } from '#services/site/accent'
import { settingsValidators } from '#validators/admin/site'

type Part = keyof typeof settingsValidators

export default class SettingsController {
  async edit({ view, params }: HttpContext): Promise<string> {
    return view.render(`pages/admin/settings/${params.part ?? 'general'}`, {
      settings: await SiteSettings.current(),
      usualAccent: USUAL_ACCENT,
    })
  }

  async update(ctx: HttpContext): Promise<void> {
    const part: Part = ctx.params.part
    const typed = await ctx.request.validateUsing<any, any>(settingsValidators[part])
    const accent = typed.accentColor && readableAccent(typed.accentColor)

    await db.transaction(async (trx) => {
      const settings = await SiteSettings.currentForUpdate(trx)
      requireUnedited(ctx, settings)
      settings.merge(typed)
      if (accent) settings.accentColor = accent === USUAL_ACCENT ? null : accent
      await Change.saving(settings, { by: ctx.staff.actor, action: 'settings.update' })
    })

    const isDarkened = accent !== typed.accentColor
    ctx.notify(ctx.i18n.t(isDarkened ? 'settings.accent_darkened' : 'admin.saved', { accent }))
    ctx.response.redirect(ctx.pathTo('admin.settings.edit', { part }))
  }
}
