import type { HttpContext } from '@adonisjs/core/http'
import {
  fieldTime,
  keyTaken,
  savingForm,
  versioned,
} from '#controllers/admin/shared/catalogue_forms'
import { requireUnedited } from '#controllers/admin/shared/editing'
import NotFoundException from '#exceptions/not_found_exception'
import type CatalogueEvent from '#queries/catalogue/catalogue_event'
import { findEventOrFail } from '#queries/catalogue/event_details'
import { listingChoices } from '#queries/catalogue/listings'
import CatalogueEdit from '#services/catalogue/catalogue_edit'
import type { PartList } from '#services/catalogue/documents'
import EventWriter from '#services/catalogue/event_writer'
import { readPart } from '#validators/catalogue/documents'

type Part = { key: string }

/** The sessions and the timeline items of an event: `params.list` says which. */
export default class PartsController {
  async create(ctx: HttpContext): Promise<string> {
    const event = await findEventOrFail(ctx.params.key)
    const parts = partsOf(ctx, event)
    const stem = ctx.params.list === 'sessions' ? 'session' : 'item'
    let number = parts.length + 1
    while (parts.some(({ key }) => key === `${stem}-${number}`)) number++

    // Sessions of one event mostly share their venue and cast.
    const { venueKey, headlines, casts } = event.document.sessions.at(-1) ?? {}
    return this.#form(ctx, event, {
      part: { key: `${stem}-${number}`, venueKey, headlines, casts },
    })
  }

  async store(ctx: HttpContext): Promise<void> {
    await savingForm(ctx, readPart[ctx.params.list as PartList], {}, (part, edit) =>
      this.#replace(ctx, edit, (parts) => {
        if (parts.some(({ key }) => key === part.key)) throw keyTaken(part.key)
        return [...parts, part]
      })
    )
  }

  async edit(ctx: HttpContext): Promise<string> {
    const event = await findEventOrFail(ctx.params.key)
    const part = pick(ctx, partsOf(ctx, event))
    return this.#form(ctx, event, { part, record: versioned(part) })
  }

  async update(ctx: HttpContext): Promise<void> {
    const { list, partKey } = ctx.params
    await savingForm(ctx, readPart[list as PartList], { key: partKey }, (part, edit) =>
      this.#replace(ctx, edit, (parts) => {
        const stored = pick(ctx, parts)
        requireUnedited(ctx, versioned(stored))
        return parts.with(parts.indexOf(stored), part)
      })
    )
  }

  async destroy(ctx: HttpContext): Promise<void> {
    await CatalogueEdit.run(ctx.staff.actor, (edit) =>
      this.#replace(ctx, edit, (parts) => parts.toSpliced(parts.indexOf(pick(ctx, parts)), 1))
    )
    ctx.notify(ctx.i18n.t('admin.deleted'))
  }

  async #form(
    { params, view }: HttpContext,
    event: CatalogueEvent,
    state: object
  ): Promise<string> {
    const { list } = params
    const choices = list === 'sessions' ? await listingChoices() : undefined
    return view.render('pages/admin/events/part', { ...state, event, list, choices, fieldTime })
  }

  async #replace(
    ctx: HttpContext,
    edit: CatalogueEdit,
    change: (parts: Part[]) => Part[]
  ): Promise<void> {
    const { key, list } = ctx.params
    const event = await findEventOrFail(key, edit.trx)
    await new EventWriter(edit).save([{ ...event.fields, [list]: change(partsOf(ctx, event)) }])
    ctx.response.redirect(ctx.pathTo('admin.events.edit', { key }))
  }
}

function partsOf({ params }: HttpContext, event: CatalogueEvent): Part[] {
  return event.document[params.list as PartList]
}

function pick({ params }: HttpContext, parts: Part[]): Part {
  const part = parts.find(({ key }) => key === params.partKey)
  if (!part) throw new NotFoundException()
  return part
}
