import type { HttpContext } from '@adonisjs/core/http'
import { savingForm, versioned } from '#controllers/admin/shared/catalogue_forms'
import { confirmed } from '#controllers/admin/shared/confirmed'
import { requireUnedited } from '#controllers/admin/shared/editing'
import Refusal from '#exceptions/refusal'
import { previewOf, requireAsShown } from '#models/confirmation'
import { activeEntries } from '#queries/catalogue/active_entries'
import { eventsNaming, listingsMatching } from '#queries/catalogue/listings'
import { suggestedKey } from '#queries/catalogue/suggested_key'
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

  async create(ctx: HttpContext): Promise<string> {
    const { table, noun } = directoryOf(ctx)
    return this.#form(ctx, { listing: { key: await suggestedKey(table, noun) } })
  }

  async store(ctx: HttpContext): Promise<void> {
    const directory = directoryOf(ctx)
    await savingForm(ctx, readListing[directory.noun], {}, async (listing, edit) =>
      directory.add(edit, await linked(ctx, edit, listing))
    )
    backToList(ctx)
  }

  async edit(ctx: HttpContext): Promise<string> {
    const listing = await directoryOf(ctx).findOrFail(ctx.params.key)
    const namedBy = await eventsNaming(directoryOf(ctx), listing.key)
    return this.#form(ctx, {
      listing,
      namedBy,
      record: versioned(listing),
      preview: previewOf(listing),
    })
  }

  async update(ctx: HttpContext): Promise<void> {
    const directory = directoryOf(ctx)
    const { key } = ctx.params
    await savingForm(ctx, readListing[directory.noun], { key }, async (listing, edit) => {
      const stored = await directory.findOrFail(key, edit.trx)
      requireUnedited(ctx, versioned(stored))
      await directory.save(edit, [await linked(ctx, edit, listing, stored)])
    })
    backToList(ctx)
  }

  async destroy(ctx: HttpContext): Promise<void> {
    await CatalogueEdit.run(ctx.staff.actor, async (edit) => {
      const listing = await directoryOf(ctx).findOrFail(ctx.params.key, edit.trx)
      requireAsShown(previewOf(listing), confirmed(ctx))
      await directoryOf(ctx).delete(edit, listing.key)
    })
    ctx.notify(ctx.i18n.t('admin.deleted'))
    backToList(ctx)
  }

  async #form(ctx: HttpContext, state: object): Promise<string> {
    const directory = directoryOf(ctx)
    const entries = directory.noun === 'person' ? await activeEntries() : []
    return ctx.view.render('pages/admin/events/listing', { ...state, directory, entries })
  }
}

function directoryOf({ params }: HttpContext): Directory {
  return Directory.all.find(({ table }) => table === params.table)!
}

function backToList({ params, pathTo, response }: HttpContext): void {
  response.redirect(pathTo('admin.events.listings.index', { table: params.table }))
}

/** A person's form names her candidate: one of the active period, or the one that she has already. */
async function linked(
  ctx: HttpContext,
  { trx }: CatalogueEdit,
  { entryNumber, ...listing }: Listing & { entryNumber?: number },
  stored?: Listing
): Promise<Listing> {
  const chosen = directoryOf(ctx).noun === 'person' && ctx.request.input('candidateId')
  if (!chosen) return listing
  const offered = [stored, ...(await activeEntries(trx))].map((it) => it?.candidateId)
  const candidateId = offered.find((id) => id && `${id}` === chosen)
  if (!candidateId) throw new Refusal('validator.messages.enum').at('candidateId')
  return { ...listing, candidateId }
}
