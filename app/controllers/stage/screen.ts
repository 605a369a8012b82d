import QRCode from 'qrcode'
import type { HttpContext } from '@adonisjs/core/http'
import { appUrl } from '#config/app'
import { fanWeightOf } from '#models/scoring/scoring'
import type Stage from '#models/stage/stage'
import { photosOn, type Slide } from '#queries/stage/slides'
import { now } from '#support/time/clock'

/** The props of `@stage.slide`. */
export async function screenFor(ctx: HttpContext, stage: Stage, slide: Slide): Promise<object> {
  const { period, isRehearsing, cue } = stage
  const address = new URL(ctx.pathTo('home'), appUrl)
  const svg = slide.kind === 'vote' && (await QRCode.toString(address.href, { type: 'svg' }))
  return {
    slide,
    cue,
    period,
    isRehearsing,
    photos: await photosOn(slide),
    fanWeight: fanWeightOf(period),
    leftMs: period.closesAt.diff(now()).toMillis(),
    host: address.host,
    qrCode: svg && `data:image/svg+xml,${encodeURIComponent(svg)}`,
  }
}
