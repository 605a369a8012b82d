import { Readable } from 'node:stream'
import type { HttpContext } from '@adonisjs/core/http'
import { uploaded } from '#controllers/admin/shared/uploaded'
import Refusal from '#exceptions/refusal'
import { exportCatalogue } from '#services/catalogue/catalogue_export'
import CatalogueImport from '#services/catalogue/catalogue_import'
import { contestDay, now } from '#support/time/clock'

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
