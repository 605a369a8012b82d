import type { HttpContext } from '@adonisjs/core/http'
import { sitemapPaths } from '#queries/sharing/sitemap'

export default class SitemapsController {
  async show({ response, view }: HttpContext): Promise<string> {
    response.header('Content-Type', 'application/xml; charset=utf-8')
    return view.render('pages/sharing/sitemap', { paths: await sitemapPaths() })
  }
}
