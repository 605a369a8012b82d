import type { HttpContext } from '@adonisjs/core/http'
import { confirmed } from '#controllers/admin/shared/confirmed'
import { uploaded } from '#controllers/admin/shared/uploaded'
import Refusal from '#exceptions/refusal'
import { previewOfDeleting } from '#models/confirmation'
import SiteImage, { FOCUS_STEPS } from '#models/site/site_image'
import SiteSettings from '#models/site/site_settings'
import { siteImages } from '#queries/site/site_images'

/** The logo and the key visuals. */
export default class BrandingImagesController {
  async index({ view }: HttpContext): Promise<string> {
    return view.render('pages/admin/settings/images', {
      images: await siteImages(),
      settings: await SiteSettings.current(),
      steps: FOCUS_STEPS,
    })
  }

  async update(ctx: HttpContext): Promise<void> {
    const { kind } = ctx.params
    const bytes = await uploaded(ctx, kind)
    if (!bytes) throw new Refusal('settings.choose_file').at(kind)
    await SiteImage.replace(kind, bytes, ctx.staff.actor)
    ctx.notify(ctx.i18n.t('admin.saved'))
    ctx.response.redirect(ctx.pathTo('admin.branding_images.index'))
  }

  async confirm({ view, params: { kind } }: HttpContext): Promise<string> {
    const preview = await previewOfDeleting(await SiteImage.findByOrFail({ kind }))
    return view.render('pages/admin/settings/image_deletion', { kind, preview })
  }

  async destroy(ctx: HttpContext): Promise<void> {
    const image = await SiteImage.findByOrFail({ kind: ctx.params.kind })
    await image.remove(confirmed(ctx))
    ctx.notify(ctx.i18n.t('admin.deleted'))
    ctx.response.redirect(ctx.pathTo('admin.branding_images.index'))
  }
}
