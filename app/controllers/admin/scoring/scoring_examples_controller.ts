import type { HttpContext } from '@adonisjs/core/http'
import { meantRows } from '#controllers/admin/shared/scoring_rows'
import { workedExample } from '#services/scoring/worked_example'
import { scoringFormValidator } from '#validators/admin/scoring'

export default class ScoringExamplesController {
  /** The worked example of a form that is still being filled in. */
  async show({ request, view }: HttpContext): Promise<string> {
    const parts = meantRows(request.input('parts'))
    const [, typed] = await scoringFormValidator.tryValidate({ parts })
    const example = typed && workedExample(typed.parts)
    return view.render('components/admin/season/example', { example })
  }
}
