import type { HttpContext } from '@adonisjs/core/http'
import Page from '#models/site/page'

export default class PagesController {
  async show({ view, params }: HttpContext): Promise<string> {
    const content = await Page.findByOrFail({ slug: params.slug, isPublished: true })
    return view.render('pages/plain', { content })
  }
}
