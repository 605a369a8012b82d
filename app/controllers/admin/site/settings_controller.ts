import type { HttpContext } from '@adonisjs/core/http'
import { editing } from '#controllers/admin/shared/editing'
import { USUAL_COLOURS } from '#models/site/palette'
import SiteSettings from '#models/site/site_settings'
import { settingsValidators } from '#validators/admin/site'

type Part = keyof typeof settingsValidators

export default class SettingsController {
  async edit({ view, params }: HttpContext): Promise<string> {
    return view.render(`pages/admin/settings/${params.part ?? 'general'}`, {
      settings: await SiteSettings.current(),
      fields: fieldsOf(params.part ?? 'general'),
      usualColours: USUAL_COLOURS,
    })
  }

  async update(ctx: HttpContext): Promise<void> {
    const part: Part = ctx.params.part
    const typed = await ctx.request.validateUsing<any, any>(settingsValidators[part])
    const settings = await SiteSettings.current()
    await editing(
      ctx,
      settings,
      () => settings.revise(typed, { by: ctx.staff.actor }),
      fieldsOf(part)
    )

    const { accent } = settings.palette
    const isDarkened = typed.accentColor && typed.accentColor !== accent
    ctx.notify(ctx.i18n.t(isDarkened ? 'settings.accent_darkened' : 'admin.saved', { accent }))
    ctx.response.redirect(ctx.pathTo('admin.settings.edit', { part }))
  }
}

/** The tabs share one row, and saving one is no conflict for another. */
function fieldsOf(part: Part): string[] {
  return Object.keys(settingsValidators[part].schema.getProperties())
}
