import type { HttpContext, HttpRequest } from '@adonisjs/core/http'
import limiter from '@adonisjs/limiter/services/main'
import { appUrl } from '#config/app'
import NotFoundException from '#exceptions/not_found_exception'
import { countClick, taggedLink } from '#models/site/sponsor_clicks'
import SiteFrame from '#queries/site/site_frame'

/** From one address. Past it she still arrives, and only the count is spared. */
const COUNTED = { requests: 60, duration: '1 minute' }

export default class SponsorVisitsController {
  async show({ request, response, params, logger }: HttpContext): Promise<void> {
    const { sponsors } = await SiteFrame.current()
    const link = sponsors.find(({ id }) => id === params.id)?.link
    if (!link) throw new NotFoundException()

    if (isTap(request)) {
      await limiter
        .use('memory', COUNTED)
        .attempt(`sponsor_click_${request.ip()}`, () => countClick(params.id))
        .catch((err) => logger.warn({ err }, 'A click on a sponsor was not counted'))
    }
    // A redirect's policy replaces the link's, and the usual one would hide where she came from.
    response.header('Referrer-Policy', 'origin').header('Cache-Control', 'no-store')
    response.redirect().withQs(false).toPath(taggedLink(link, appUrl))
  }
}

/** Not a crawler, a link preview or a browser that fetches ahead. */
function isTap(request: HttpRequest): boolean {
  const isRobot = /bot\b|crawl|spider|externalhit/i.test(request.header('user-agent') ?? '')
  return request.intended() === 'GET' && !isRobot && !request.header('sec-purpose')
}
