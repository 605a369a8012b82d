import type { HttpContext } from '@adonisjs/core/http'
import { editing } from '#controllers/admin/shared/editing'
import { periodAt, returnToSeason, rowAt } from '#controllers/admin/shared/season'
import Division from '#models/division'
import { partsOf } from '#models/scoring/scoring'
import Title from '#models/scoring/title'
import { runningOrderOf } from '#queries/scoring/running_order'
import { titleValidator } from '#validators/admin/scoring'

export default class TitlesController {
  async index(ctx: HttpContext): Promise<string> {
    const titles = await Title.of(ctx.params.id)
    return ctx.view.render('pages/admin/season/titles', {
      titles,
      choices: await this.#choices(ctx),
    })
  }

  async store(ctx: HttpContext): Promise<void> {
    const period = await periodAt(ctx)
    const terms = await ctx.request.validateUsing(titleValidator)
    await Title.add(period, terms, { by: ctx.staff.actor })
    returnToSeason(ctx, 'titles')
  }

  async edit(ctx: HttpContext): Promise<string> {
    const record = await rowAt(ctx, 'titles')
    return ctx.view.render('pages/admin/season/title', {
      record,
      choices: await this.#choices(ctx),
    })
  }

  async update(ctx: HttpContext): Promise<void> {
    const title = await rowAt(ctx, 'titles')
    const terms = await ctx.request.validateUsing(titleValidator)
    await editing(ctx, title, () => title.revise(terms, { by: ctx.staff.actor }))
    returnToSeason(ctx, 'titles')
  }

  async #choices(ctx: HttpContext): Promise<object> {
    const period = await periodAt(ctx)
    return {
      parts: partsOf(period),
      divisions: await Division.of(period.id),
      runners: await runningOrderOf(period.id),
    }
  }
}
