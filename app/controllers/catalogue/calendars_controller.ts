import type { HttpContext } from '@adonisjs/core/http'
import { appUrl } from '#config/app'
import Installation from '#models/installation'
import type CatalogueEvent from '#queries/catalogue/catalogue_event'
import { findPublicEventOrFail } from '#queries/catalogue/event_details'
import { eventsForFeed } from '#queries/catalogue/event_lists'
import SiteFrame from '#queries/site/site_frame'
import { localized } from '#support/language/locale'
import Calendar from '#transformers/catalogue/calendar'
import { feedParameters } from '#validators/catalogue/parameters'

export default class CalendarsController {
  async index(ctx: HttpContext): Promise<string> {
    const events = await eventsForFeed(await feedParameters.read(ctx))
    const { settings } = await SiteFrame.current()
    const name = localized(settings, 'contestName', ctx.i18n.locale)
    return this.#calendar(ctx, name, events)
  }

  async show(ctx: HttpContext): Promise<string> {
    const event = await findPublicEventOrFail(ctx.params.key)
    return this.#calendar(ctx, event.fields.title, [event])
  }

  async #calendar(
    { i18n, pathTo, response }: HttpContext,
    name: string,
    events: CatalogueEvent[]
  ): Promise<string> {
    const installationId = await Installation.ownId()
    const urlOf = ({ key }: CatalogueEvent) => appUrl + pathTo('events.show', { key })
    response.header('Content-Type', 'text/calendar; charset=utf-8')
    return new Calendar({ name, installationId, i18n, urlOf }).of(events)
  }
}
