import type { HttpContext } from '@adonisjs/core/http'
import KitLink from '#models/sharing/kit_link'
import { kitHolders, withoutAKit } from '#queries/sharing/kit_holders'
import { paged } from '#support/http/paging'

/** The kits of everyone who stands in the active period. */
export default class KitListsController {
  async show(ctx: HttpContext): Promise<string> {
    const listing = await paged(ctx, kitHolders)
    const { length: waiting } = await withoutAKit()
    return ctx.view.render('pages/admin/sharing/kits', { listing, waiting })
  }

  async store({ i18n, notify, pathTo, response, staff }: HttpContext): Promise<void> {
    const candidateIds = await withoutAKit()
    for (const id of candidateIds) await KitLink.issueFor(id, { by: staff.actor })
    notify(i18n.t('sharing.admin.issued_all', { count: candidateIds.length }))
    response.redirect(pathTo('admin.kit_lists.show'))
  }
}
