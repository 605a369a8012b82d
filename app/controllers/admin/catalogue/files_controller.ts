import { Readable } from 'node:stream'
import type { HttpContext } from '@adonisjs/core/http'
import { uploaded } from '#controllers/admin/shared/uploaded'
import Refusal from '#exceptions/refusal'
import { exportCatalogue } from '#services/catalogue/catalogue_export'
import CatalogueImport from '#services/catalogue/catalogue_import'
import { contestDay, now } from '#support/time/clock'

/** The whole catalogue as a file, in and out. */
export default class FilesController {
  create({ session, view }: HttpContext): Promise<string> {
    return view.render('pages/admin/events/files', { report: session.flashMessages.get('report') })
  }

  async store(ctx: HttpContext): Promise<void> {
    const { i18n, pathTo, request, response, session, staff } = ctx
    ctx.formPage = pathTo('admin.events.files.create')
    const bytes = await uploaded(ctx, 'file')
    if (!bytes) throw new Refusal('catalogue_admin.files.choose').at('file')

    const isDryRun = Boolean(request.input('dryRun'))
    const shownRemovals = request.input('shown') ?? ''
    const importing = new CatalogueImport({ by: staff.actor, i18n, isDryRun, shownRemovals })
    session.flash('report', await importing.run(bytes))
    response.redirect(ctx.formPage)
  }

  show({ response }: HttpContext): void {
    response.header('Content-Type', 'application/json; charset=utf-8')
    response.header(
      'Content-Disposition',
      `attachment; filename="events-${contestDay(now())}.json"`
    )
    response.stream(Readable.from(exportCatalogue(), { objectMode: false }))
  }
}
