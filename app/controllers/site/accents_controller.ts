import type { HttpContext } from '@adonisjs/core/http'

export default class AccentsController {
  /** The address holds the colour, so browsers may keep the answer for ever. */
  show({ params, response }: HttpContext): void {
    response.header('Cache-Control', 'public, max-age=31536000, immutable')
    response.type('css').send(`:root{--accent:#${params.colour}}`)
  }
}
