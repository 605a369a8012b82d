import type { HttpContext } from '@adonisjs/core/http'
import { returnToList } from '#controllers/admin/shared/content_lists'
import { editing } from '#controllers/admin/shared/editing'
import Page from '#models/site/page'
import { pageValidator } from '#validators/admin/site'

export default class PagesController {
  async index({ view }: HttpContext): Promise<string> {
    const rows = await Page.query().orderBy(['displayOrder', 'id'])
    return view.render('pages/admin/pages/index', { rows })
  }

  create({ view }: HttpContext): Promise<string> {
    return view.render('pages/admin/pages/form', { row: new Page().merge({ isPublished: true }) })
  }

  async store(ctx: HttpContext): Promise<void> {
    const { isPublished = false, ...typed } = await ctx.request.validateUsing(pageValidator)
    await new Page().merge({ ...typed, isPublished }).add({ by: ctx.staff.actor })
    returnToList(ctx, 'pages', 'admin.saved')
  }

  async edit({ view, params }: HttpContext): Promise<string> {
    return view.render('pages/admin/pages/form', { row: await Page.findOrFail(params.id) })
  }

  async update(ctx: HttpContext): Promise<void> {
    const page = await Page.findOrFail(ctx.params.id)
    const { isPublished = false, ...typed } = await ctx.request.validateUsing(pageValidator)
    await editing(ctx, page, () => page.revise({ ...typed, isPublished }, { by: ctx.staff.actor }))
    returnToList(ctx, 'pages', 'admin.saved')
  }
}
