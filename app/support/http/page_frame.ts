import type { HttpContext } from '@adonisjs/core/http'
import { defaultSiteFrame, siteFrame } from '#queries/site/site_frame'

/** Gives the views what the header and footer of every page show. */
export async function shareFrame(ctx: HttpContext): Promise<void> {
  ctx.view.share({ i18n: ctx.i18n, site: await siteFrame() })
}

/** For error pages, which must render even when the error is that the database is away. */
export async function shareFrameOrDefault(ctx: HttpContext): Promise<void> {
  ctx.view.share({ i18n: ctx.i18n, site: await siteFrame().catch(defaultSiteFrame) })
}
