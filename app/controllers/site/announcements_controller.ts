import type { HttpContext } from '@adonisjs/core/http'
import Announcement from '#models/site/announcement'
import { paged } from '#support/http/paging'

export default class AnnouncementsController {
  async index(ctx: HttpContext): Promise<string> {
    const listing = await paged(ctx, (limit, offset) =>
      Announcement.query()
        .select('id', 'title', 'titleEn', 'publishedAt')
        .withScopes((scopes) => scopes.published())
        .limit(limit)
        .offset(offset)
    )
    return ctx.view.render('pages/news/index', { listing })
  }

  async show({ view, params }: HttpContext): Promise<string> {
    const announcement = await Announcement.query()
      .withScopes((scopes) => scopes.published())
      .where('id', params.id)
      .firstOrFail()
    return view.render('pages/news/show', { announcement })
  }
}
