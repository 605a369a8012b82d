import type { HttpContext } from '@adonisjs/core/http'
import router from '@adonisjs/core/services/router'
import i18nManager from '@adonisjs/i18n/services/main'
import { appUrl } from '#config/app'
import NotFoundException from '#exceptions/not_found_exception'
import { findCandidacyOrFail } from '#queries/candidacy'
import { embedOf } from '#queries/sharing/embeds'
import SiteFrame from '#queries/site/site_frame'
import { localized, splitLocale } from '#support/language/locale'
import { oembedValidator } from '#validators/sharing'

const EMBEDDABLE = ['rankings.show', 'candidates.show']

/** As https://oembed.com specifies, with its statuses: 404 for another page, 501 for XML. */
export default class OembedsController {
  async show({ request, response, view }: HttpContext): Promise<object | void> {
    const asked = await request.validateUsing(oembedValidator)
    if ((asked.format ?? 'json') !== 'json') return response.notImplemented()

    const url = URL.parse(asked.url)
    const { locale, path } = splitLocale(url?.origin === appUrl ? url.pathname : '/')
    const match = router.match(path, 'GET', false)
    if (!match || !EMBEDDABLE.includes(match.route.name!)) throw new NotFoundException()

    const candidacy = match.params.id ? await findCandidacyOrFail(match.params.id) : null
    const embed = await embedOf(candidacy?.standing.candidate ?? null, i18nManager.locale(locale))
    const width = Math.min(embed.width, asked.maxwidth || Infinity)
    const height = Math.min(embed.height, asked.maxheight || Infinity)
    const { settings } = await SiteFrame.current()
    return {
      version: '1.0',
      type: 'rich',
      title: embed.title,
      provider_name: localized(settings, 'contestName', locale),
      provider_url: appUrl,
      width,
      height,
      html: await view.render('pages/embeds/oembed', { ...embed, width, height }),
    }
  }
}
