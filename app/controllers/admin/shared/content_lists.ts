import type { HttpContext } from '@adonisjs/core/http'
import CustomField from '#models/custom_field'
import Announcement from '#models/site/announcement'
import Page from '#models/site/page'
import Question from '#models/site/question'
import SiteImage from '#models/site/site_image'

type List = 'announcements' | 'custom_fields' | 'pages' | 'questions' | 'sponsors'

export type Ordered = CustomField | Page | Question | SiteImage

type Content = { list: List; labelField: string; row: Announcement | Ordered }

/** The row that a route's `:list` and `:id` name. All the lists are deleted from alike. */
export async function contentAt({ params: { list, id } }: HttpContext): Promise<Content> {
  switch (list as List) {
    case 'announcements':
      return { list, labelField: 'title', row: await Announcement.findOrFail(id) }
    case 'custom_fields':
      return { list, labelField: 'name', row: await CustomField.findOrFail(id) }
    case 'pages':
      return { list, labelField: 'title', row: await Page.findOrFail(id) }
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
