import type { HttpContext } from '@adonisjs/core/http'
import type { NextFn } from '@adonisjs/core/types/http'
import SiteFrame from '#queries/site/site_frame'

/** Gives the views what the header and footer of every page show. */
export default class SiteFrameMiddleware {
  async handle({ i18n, view }: HttpContext, next: NextFn): Promise<void> {
    view.share({ i18n, site: await SiteFrame.current() })
    return next()
  }
}
