import { Readable } from 'node:stream'
import type { HttpContext } from '@adonisjs/core/http'
import { uploaded } from '#app/http/admin/uploaded'
import { contestDay, now } from '#app/time/clock'
import { exportCatalogue } from '#app/transfers/catalogue/catalogue_export'
import CatalogueImport from '#app/transfers/catalogue/catalogue_import'
import Refusal from '#exceptions/refusal'

/** The whole catalogue as a file, in and out. */
export default class FilesController {
  create({ view }: HttpContext): Promise<string> {
    return view.render('pages/admin/events/files')
  }

  async store(ctx: HttpContext): Promise<string> {
    const { i18n, request, response, staff, view } = ctx
    const bytes = await uploaded(ctx, 'file')
    if (!bytes) throw new Refusal('catalogue_admin.files.choose').at('file')

    const isDryRun = Boolean(request.input('dryRun'))
    const report = await new CatalogueImport({ by: staff.actor, i18n, isDryRun }).run(bytes)
    if (report.problems.length > 0) response.status(422)
    return view.render('pages/admin/events/files', { report })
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
