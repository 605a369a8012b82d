import type { HttpContext } from '@adonisjs/core/http'
import { fieldTime, savingForm, versioned } from '#controllers/admin/shared/catalogue_forms'
import { confirmed } from '#controllers/admin/shared/confirmed'
import { requireUnedited, type Versioned } from '#controllers/admin/shared/editing'
import { renderEventPage } from '#controllers/catalogue/event_page'
import { previewOf, requireAsShown, type Preview } from '#models/confirmation'
import type CatalogueEvent from '#queries/catalogue/catalogue_event'
import { findEventOrFail } from '#queries/catalogue/event_details'
import { eventsForStaff } from '#queries/catalogue/event_lists'
import { suggestedKey } from '#queries/catalogue/suggested_key'
import { wishesFor } from '#queries/catalogue/wishes'
import CatalogueEdit from '#services/catalogue/catalogue_edit'
import { EVENT_STATUSES, EVENT_TYPES } from '#services/catalogue/documents'
import EventWriter from '#services/catalogue/event_writer'
import { paged } from '#support/http/paging'
import { readEvent } from '#validators/catalogue/documents'
import { staffParameters } from '#validators/catalogue/parameters'

const CHOICES = { types: EVENT_TYPES, statuses: EVENT_STATUSES }

/** These have forms of their own. */
const WITHOUT_PARTS = { sessions: undefined, timeline: undefined }

export default class EventsController {
  async index(ctx: HttpContext): Promise<string> {
    const filters = await staffParameters.read(ctx)
    const listing = await paged(ctx, (limit, offset) => eventsForStaff(filters, limit, offset))
    return ctx.view.render('pages/admin/events/index', { listing, filters, ...CHOICES })
  }

  /** The public page, whatever the event's status. */
  async show(ctx: HttpContext): Promise<string> {
    return renderEventPage(ctx, await findEventOrFail(ctx.params.key), { isPreview: true })
  }

  async create({ view }: HttpContext): Promise<string> {
    const key = await suggestedKey('events', 'event')
    return view.render('pages/admin/events/create', { key, fieldTime, ...CHOICES })
  }

  async store(ctx: HttpContext): Promise<void> {
    const key = await savingForm(ctx, readEvent, WITHOUT_PARTS, async (document, edit) => {
      await new EventWriter(edit).add(document)
      return document.key
    })
    ctx.response.redirect(ctx.pathTo('admin.events.edit', { key }))
  }

  async edit({ params, view }: HttpContext): Promise<string> {
    const event = await findEventOrFail(params.key)
    const wishes = await wishesFor(event.key)
    const record = recordOf(event)
    const preview = previewOfDeleting(event, wishes.total)
    return view.render('pages/admin/events/edit', {
      event,
      record,
      preview,
      wishes,
      fieldTime,
      ...CHOICES,
    })
  }

  async update(ctx: HttpContext): Promise<void> {
    const { key } = ctx.params
    await savingForm(ctx, readEvent, { key, ...WITHOUT_PARTS }, async (document, edit) => {
      requireUnedited(ctx, recordOf(await findEventOrFail(key, edit.trx)))
      await new EventWriter(edit).save([document])
    })
    ctx.response.redirect(ctx.pathTo('admin.events.edit', { key }))
  }

  async destroy(ctx: HttpContext): Promise<void> {
    const wishes = await wishesFor(ctx.params.key)
    await CatalogueEdit.run(ctx.staff.actor, async (edit) => {
      const event = await findEventOrFail(ctx.params.key, edit.trx)
      requireAsShown(previewOfDeleting(event, wishes.total), confirmed(ctx))
      await new EventWriter(edit).delete(event.key)
    })
    ctx.notify(ctx.i18n.t('admin.deleted'))
    ctx.response.redirect(ctx.pathTo('admin.events.index'))
  }
}

function recordOf({ fields, ticketTypes }: CatalogueEvent): Versioned {
  const shown = { ...fields, ticketTypes }
  return versioned(shown)
}

function previewOfDeleting(
  { fields, allSessions, timeline }: CatalogueEvent,
  wishes: number
): Preview {
  return previewOf({ fields, allSessions, timeline, wishes })
}
