import type { HttpContext } from '@adonisjs/core/http'
import type { LucidModel, LucidRow } from '@adonisjs/lucid/types/model'
import Announcement from '#models/site/announcement'
import Question from '#models/site/question'
import SiteImage from '#models/site/site_image'

type List = 'announcements' | 'questions' | 'sponsors'

type Kind = { model: LucidModel; noun: string; labelField: string; among?: Record<string, string> }

/** The lists of the public site that staff keep. They are deleted from and reordered alike. */
const LISTS: Record<List, Kind> = {
  announcements: { model: Announcement, noun: 'announcement', labelField: 'title' },
  questions: { model: Question, noun: 'question', labelField: 'question' },
  sponsors: { model: SiteImage, noun: 'sponsor', labelField: 'name', among: { kind: 'sponsor' } },
}

/** The row that a route's `:list` and `:id` name. */
export async function contentAt({
  params,
}: HttpContext): Promise<Kind & { list: List; row: LucidRow }> {
  const list: List = params.list
  const { model, among } = LISTS[list]
  return { ...LISTS[list], list, row: await model.findByOrFail({ ...among, id: params.id }) }
}

export function returnToList(ctx: HttpContext, list: List, messageKey: string): void {
  ctx.notify(ctx.i18n.t(messageKey))
  ctx.response.redirect(ctx.pathTo(`admin.${list}.index`))
}
