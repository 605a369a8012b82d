import type { HttpContext } from '@adonisjs/core/http'
import { stylesheetOf } from '#models/site/palette'

export default class PalettesController {
  /** The address holds the colours, so browsers may keep the answer for ever. */
  show({ params, response }: HttpContext): void {
    response.header('Cache-Control', 'public, max-age=31536000, immutable')
    response.type('css').send(stylesheetOf(params.colours))
  }
}
