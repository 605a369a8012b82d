import type { HttpContext } from '@adonisjs/core/http'
import SiteImage from '#models/site/site_image'
import { framingValidator } from '#validators/admin/site'

/** Whether a key visual is shown whole, or round which point it is cropped. */
export default class FramingsController {
  async update(ctx: HttpContext): Promise<void> {
    const image = await SiteImage.findByOrFail({ kind: ctx.params.kind })
    const { fit, focus } = await ctx.request.validateUsing(framingValidator)
    await image.revise({ fit, focusX: focus[0], focusY: focus[1] }, undefined, ctx.staff.actor)
    ctx.notify(ctx.i18n.t('admin.saved'))
    ctx.response.redirect(ctx.pathTo('admin.branding_images.index'))
  }
}
