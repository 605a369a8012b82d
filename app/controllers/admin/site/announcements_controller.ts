import type { HttpContext } from '@adonisjs/core/http'
import { returnToList } from '#controllers/admin/shared/content_lists'
import { editing } from '#controllers/admin/shared/editing'
import Announcement from '#models/site/announcement'
import { pagedById } from '#support/http/paging'
import { now } from '#support/time/clock'
import { announcementValidator } from '#validators/admin/site'

export default class AnnouncementsController {
  async index(ctx: HttpContext): Promise<string> {
    const listing = await pagedById(ctx, Announcement.query())
    return ctx.view.render('pages/admin/announcements/index', { listing })
  }

  create({ view }: HttpContext): Promise<string> {
    const announcement = new Announcement().merge({ publishedAt: now().startOf('minute') })
    return view.render('pages/admin/announcements/form', { announcement })
  }

  async store(ctx: HttpContext): Promise<void> {
    const typed = await ctx.request.validateUsing(announcementValidator)
    await new Announcement().merge(typed).add({ by: ctx.staff.actor })
    returnToList(ctx, 'announcements', 'admin.saved')
  }

  async edit({ view, params }: HttpContext): Promise<string> {
    const announcement = await Announcement.findOrFail(params.id)
    return view.render('pages/admin/announcements/form', { announcement })
  }

  async update(ctx: HttpContext): Promise<void> {
    const announcement = await Announcement.findOrFail(ctx.params.id)
    const { publishedAt = null, ...typed } = await ctx.request.validateUsing(announcementValidator)
    const act = { by: ctx.staff.actor }
    await editing(ctx, announcement, () => announcement.revise({ ...typed, publishedAt }, act))
    returnToList(ctx, 'announcements', 'admin.saved')
  }
}
