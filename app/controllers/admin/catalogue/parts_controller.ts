import type { HttpContext } from '@adonisjs/core/http'
import { fieldTime, savingForm, versioned } from '#controllers/admin/shared/catalogue_forms'
import { confirmed } from '#controllers/admin/shared/confirmed'
import { requireUnedited } from '#controllers/admin/shared/editing'
import { previewOf, requireAsShown } from '#models/confirmation'
import { findEventOrFail } from '#queries/catalogue/event_details'
import { listingChoices } from '#queries/catalogue/listings'
import CatalogueEdit from '#services/catalogue/catalogue_edit'
import type { PartList } from '#services/catalogue/documents'
import EventParts from '#services/catalogue/event_parts'
import { readPart } from '#validators/catalogue/documents'

/** The sessions and the timeline items of an event: `params.list` says which. */
export default class PartsController {
  async create(ctx: HttpContext): Promise<string> {
    const parts = await partsOf(ctx)
    return this.#form(ctx, parts, { part: parts.suggestion })
  }

  async store(ctx: HttpContext): Promise<void> {
    await savingForm(ctx, readPart[ctx.params.list as PartList], {}, async (part, edit) => {
      const parts = await partsOf(ctx, edit)
      await parts.add(edit, part)
    })
    backToEvent(ctx)
  }

  async edit(ctx: HttpContext): Promise<string> {
    const parts = await partsOf(ctx)
    const part = parts.findOrFail(ctx.params.partKey)
    return this.#form(ctx, parts, { part, record: versioned(part), preview: previewOf(part) })
  }

  async update(ctx: HttpContext): Promise<void> {
    const { list, partKey: key } = ctx.params
    await savingForm(ctx, readPart[list as PartList], { key }, async (part, edit) => {
      const parts = await partsOf(ctx, edit)
      requireUnedited(ctx, versioned(parts.findOrFail(key)))
      await parts.replace(edit, part)
    })
    backToEvent(ctx)
  }

  async destroy(ctx: HttpContext): Promise<void> {
    await CatalogueEdit.run(ctx.staff.actor, async (edit) => {
      const parts = await partsOf(ctx, edit)
      requireAsShown(previewOf(parts.findOrFail(ctx.params.partKey)), confirmed(ctx))
      await parts.remove(edit, ctx.params.partKey)
    })
    ctx.notify(ctx.i18n.t('admin.deleted'))
    backToEvent(ctx)
  }

  async #form({ view }: HttpContext, { event, list }: EventParts, state: object): Promise<string> {
    const choices = list === 'sessions' ? await listingChoices() : undefined
    return view.render('pages/admin/events/part', { ...state, event, list, choices, fieldTime })
  }
}

async function partsOf({ params }: HttpContext, edit?: CatalogueEdit): Promise<EventParts> {
  return new EventParts(await findEventOrFail(params.key, edit?.trx), params.list)
}

function backToEvent({ params, pathTo, response }: HttpContext): void {
  response.redirect(pathTo('admin.events.edit', { key: params.key }))
}
