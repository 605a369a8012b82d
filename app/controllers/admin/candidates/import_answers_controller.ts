import type { HttpContext } from '@adonisjs/core/http'
import UploadedSheet from '#models/uploaded_sheet'
import { answersValidator } from '#validators/candidates'

export default class ImportAnswersController {
  /** Says who rows of a sheet are, and shows the preview again. */
  async update({ params, pathTo, request, response }: HttpContext): Promise<void> {
    const sheet = await UploadedSheet.findWhole(params.sheet)
    const { rows } = await request.validateUsing(answersValidator)
    const answers = Object.entries(rows ?? {}).map(([key, answer]) => [
      Number(key.slice(1)),
      answer === 'new' || answer === 'ask' ? answer : Number(answer),
    ])
    await sheet.answer(Object.fromEntries(answers))
    response.redirect(pathTo('admin.sheets.show', { sheet: sheet.id }))
  }
}
