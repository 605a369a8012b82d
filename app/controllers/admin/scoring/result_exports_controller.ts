import type { HttpContext } from '@adonisjs/core/http'
import { periodAt, sendSheet } from '#controllers/admin/shared/season'
import { resultSheetOf } from '#queries/scoring/result_sheet'

export default class ResultExportsController {
  async show(ctx: HttpContext): Promise<void> {
    await sendSheet(ctx, 'result', await resultSheetOf(await periodAt(ctx), ctx.i18n))
  }
}
