import type { HttpContext } from '@adonisjs/core/http'
import type { NextFn } from '@adonisjs/core/types/http'
import { PLAYER_ORIGINS } from '#support/videos'

/** Lets a page that shows a profile frame her video's player. No other page may frame anything foreign. */
export default class VideoPlayersMiddleware {
  handle({ response }: HttpContext, next: NextFn): Promise<void> {
    const policy = response.getHeader('Content-Security-Policy')
    response.header('Content-Security-Policy', `${policy}; frame-src ${PLAYER_ORIGINS.join(' ')}`)
    return next()
  }
}
