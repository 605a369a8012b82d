import type { HttpContext } from '@adonisjs/core/http'
import { cardPage } from '#controllers/judging/card_page'

export default class CardsController {
  show(ctx: HttpContext): Promise<string> {
    return cardPage(ctx)
  }
}
