import type { HttpContext } from '@adonisjs/core/http'
import { openApiDocument } from '#transformers/openapi/document'

export default class ReferencesController {
  index({ view }: HttpContext): Promise<string> {
    return view.render('pages/api_reference')
  }

  show(): object {
    return openApiDocument
  }
}
