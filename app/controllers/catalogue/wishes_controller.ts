import type { HttpContext } from '@adonisjs/core/http'
import { findPublicEventOrFail } from '#queries/catalogue/event_details'
import { eventRanking } from '#queries/catalogue/wishes'
import Wish from '#services/catalogue/wish'
import { pagingParameters } from '#validators/catalogue/parameters'

export default class WishesController {
  async index(ctx: HttpContext): Promise<string> {
    const ranking = await eventRanking(await pagingParameters.read(ctx))
    return ctx.view.render('pages/events/ranking', { ranking })
  }

  async store(ctx: HttpContext): Promise<void> {
    const wish = await this.#wishOf(ctx)
    await wish.make()
    ctx.notify(ctx.i18n.t('catalogue.wish.made'))
    ctx.response.redirect(ctx.formPage!)
  }

  async destroy(ctx: HttpContext): Promise<void> {
    const wish = await this.#wishOf(ctx)
    await wish.withdraw()
    ctx.notify(ctx.i18n.t('catalogue.wish.withdrawn'))
    ctx.response.redirect(ctx.formPage!)
  }

  async #wishOf(ctx: HttpContext): Promise<Wish> {
    const event = await findPublicEventOrFail(ctx.params.key)
    ctx.formPage = ctx.pathTo('events.show', { key: event.key })
    return new Wish(ctx.auth.getUserOrFail(), event)
  }
}
