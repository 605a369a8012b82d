import type { HttpContext } from '@adonisjs/core/http'
import { keyTaken, savingForm, versioned } from '#controllers/admin/shared/catalogue_forms'
import { requireUnedited } from '#controllers/admin/shared/editing'
import Refusal from '#exceptions/refusal'
import { activeEntries } from '#queries/catalogue/active_entries'
import { listingsMatching } from '#queries/catalogue/listings'
import CatalogueEdit from '#services/catalogue/catalogue_edit'
import Directory, { type Listing } from '#services/catalogue/directory'
import { paged } from '#support/http/paging'
import { readListing } from '#validators/catalogue/documents'
import { staffParameters } from '#validators/catalogue/parameters'

/** Venues, people, groups and projects: `params.table` says which. */
export default class ListingsController {
  async index(ctx: HttpContext): Promise<string> {
    const directory = directoryOf(ctx)
    const { q } = await staffParameters.read(ctx)
    const listing = await paged(ctx, (limit, offset) =>
      listingsMatching(directory, q, limit, offset)
    )
    return ctx.view.render('pages/admin/events/listings', { directory, listing })
  }

  create(ctx: HttpContext): Promise<string> {
    return this.#form(ctx, { listing: {} })
  }

  async store(ctx: HttpContext): Promise<void> {
    const directory = directoryOf(ctx)
    await savingForm(ctx, readListing[directory.noun], {}, async (listing, edit) => {
      const stored = await directory.find([listing.key], edit.trx)
      if (stored.size > 0) throw keyTaken(listing.key)
      await this.#save(ctx, edit, listing)
    })
  }

  async edit(ctx: HttpContext): Promise<string> {
    const listing = await directoryOf(ctx).findOrFail(ctx.params.key)
    return this.#form(ctx, { listing, record: versioned(listing) })
  }

  async update(ctx: HttpContext): Promise<void> {
    const directory = directoryOf(ctx)
    const { key } = ctx.params
    await savingForm(ctx, readListing[directory.noun], { key }, async (listing, edit) => {
      const stored = await directory.findOrFail(key, edit.trx)
      requireUnedited(ctx, versioned(stored))
      await this.#save(ctx, edit, listing, stored)
    })
  }

  async destroy(ctx: HttpContext): Promise<void> {
    const directory = directoryOf(ctx)
    await CatalogueEdit.run(ctx.staff.actor, async (edit) => {
      await directory.delete(edit, await directory.findOrFail(ctx.params.key, edit.trx))
    })
    ctx.notify(ctx.i18n.t('admin.deleted'))
    ctx.response.redirect(ctx.pathTo('admin.events.listings.index', { table: directory.table }))
  }

  async #form(ctx: HttpContext, state: object): Promise<string> {
    const directory = directoryOf(ctx)
    const entries = directory.noun === 'person' ? await activeEntries() : []
    return ctx.view.render('pages/admin/events/listing', { ...state, directory, entries })
  }

  async #save(
    ctx: HttpContext,
    edit: CatalogueEdit,
    listing: Listing,
    stored?: Listing
  ): Promise<void> {
    const directory = directoryOf(ctx)
    const candidateId =
      directory.noun === 'person' ? await chosenCandidate(ctx, edit, stored) : undefined
    const { entryNumber, ...fields }: Listing & { entryNumber?: number } = listing
    await directory.save(edit, [{ ...fields, candidateId }])
    ctx.response.redirect(ctx.pathTo('admin.events.listings.index', { table: directory.table }))
  }
}

function directoryOf({ params }: HttpContext): Directory {
  return Directory.all.find(({ table }) => table === params.table)!
}

/** One of the active period, or the one that she is linked to already. */
async function chosenCandidate(
  { request }: HttpContext,
  { trx }: CatalogueEdit,
  stored?: Listing
): Promise<number | undefined> {
  const chosen = request.input('candidateId')
  if (!chosen) return undefined
  const offered = [stored, ...(await activeEntries(trx))].map((it) => it?.candidateId)
  const candidateId = offered.find((id) => id && `${id}` === chosen)
  if (!candidateId) throw new Refusal('validator.messages.enum').at('candidateId')
  return candidateId
}
