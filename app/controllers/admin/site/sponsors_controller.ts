import type { HttpContext } from '@adonisjs/core/http'
import { returnToList } from '#controllers/admin/shared/content_lists'
import { editing } from '#controllers/admin/shared/editing'
import { uploaded } from '#controllers/admin/shared/uploaded'
import Refusal from '#exceptions/refusal'
import SiteImage from '#models/site/site_image'
import { clicksBySponsor } from '#models/site/sponsor_clicks'
import { siteImages } from '#queries/site/site_images'
import { sponsorValidator } from '#validators/admin/site'

export default class SponsorsController {
  async index({ view }: HttpContext): Promise<string> {
    const { sponsors } = await siteImages()
    return view.render('pages/admin/settings/sponsors', {
      sponsors,
      clicks: await clicksBySponsor(),
    })
  }

  create({ view }: HttpContext): Promise<string> {
    return view.render('pages/admin/settings/sponsor')
  }

  async store(ctx: HttpContext): Promise<void> {
    const typed = await ctx.request.validateUsing(sponsorValidator)
    const bytes = await uploaded(ctx, 'sponsor')
    if (!bytes) throw new Refusal('settings.choose_file').at('sponsor')
    await SiteImage.addSponsor(typed, bytes, ctx.staff.actor)
    returnToList(ctx, 'sponsors', 'admin.saved')
  }

  async edit({ view, params }: HttpContext): Promise<string> {
    const sponsor = await SiteImage.findByOrFail({ id: params.id, kind: 'sponsor' })
    return view.render('pages/admin/settings/sponsor', { sponsor })
  }

  async update(ctx: HttpContext): Promise<void> {
    const sponsor = await SiteImage.findByOrFail({ id: ctx.params.id, kind: 'sponsor' })
    const typed = await ctx.request.validateUsing(sponsorValidator)
    const bytes = await uploaded(ctx, 'sponsor')
    const sizes = bytes && (await SiteImage.cutSizes('sponsor', bytes))
    await editing(ctx, sponsor, () => sponsor.revise(typed, sizes, ctx.staff.actor))
    returnToList(ctx, 'sponsors', 'admin.saved')
  }
}
