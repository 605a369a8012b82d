import type { HttpContext } from '@adonisjs/core/http'
import { screenFor } from '#controllers/stage/screen'
import Stage, { SCENES } from '#models/stage/stage'
import VotingPeriod from '#models/voting_period'
import { runningOrderOf } from '#queries/stage/running_order'
import { slideOf, stepsOf } from '#queries/stage/slides'
import Director from '#services/stage/director'
import { sceneValidator } from '#validators/admin/stage'

export default class StagesController {
  /** The director's page. */
  async show(ctx: HttpContext): Promise<string> {
    const stage = await Stage.of(await VotingPeriod.findOrFail(ctx.params.id))
    const steps = stage.isAnnouncing ? await stepsOf(stage) : []
    const next = steps[stage.step + 1]
    const { leftOut } = await runningOrderOf(stage)
    return ctx.view.render('pages/admin/stage/director', {
      stage,
      scenes: SCENES,
      stepCount: steps.length,
      titlesLeftOut: leftOut.flatMap(({ title }) => title ?? []),
      current: await screenFor(ctx, stage, await slideOf(stage)),
      next: next && (await screenFor(ctx, stage, next)),
    })
  }

  /** Its link and the order of the reveal. */
  async edit({ params, view }: HttpContext): Promise<string> {
    const stage = await Stage.of(await VotingPeriod.findOrFail(params.id))
    return view.render('pages/admin/stage/set_up', { stage, ...(await runningOrderOf(stage)) })
  }

  async update({ params, pathTo, request, response, staff }: HttpContext): Promise<void> {
    const { scene } = await request.validateUsing(sceneValidator)
    await new Director(params.id).show(scene, { by: staff.actor })
    response.redirect(pathTo('admin.stages.show', { id: params.id }))
  }
}
