import type { HttpContext } from '@adonisjs/core/http'
import Announcement from '#models/site/announcement'
import Question from '#models/site/question'
import SiteImage from '#models/site/site_image'

type List = 'announcements' | 'questions' | 'sponsors'

type Content = { list: List; labelField: string; row: Announcement | Question | SiteImage }

/** The row that a route's `:list` and `:id` name. All three lists are deleted from alike. */
export async function contentAt({ params: { list, id } }: HttpContext): Promise<Content> {
  switch (list as List) {
    case 'announcements':
      return { list, labelField: 'title', row: await Announcement.findOrFail(id) }
    case 'questions':
      return { list, labelField: 'question', row: await Question.findOrFail(id) }
    case 'sponsors':
      return {
        list,
        labelField: 'name',
        row: await SiteImage.findByOrFail({ id, kind: 'sponsor' }),
      }
  }
}

export function returnToList(ctx: HttpContext, list: List, messageKey: string): void {
  ctx.notify(ctx.i18n.t(messageKey))
  ctx.response.redirect(ctx.pathTo(`admin.${list}.index`))
}
