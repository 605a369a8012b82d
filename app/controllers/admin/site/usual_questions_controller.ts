import type { HttpContext } from '@adonisjs/core/http'
import { returnToList } from '#controllers/admin/shared/content_lists'
import Question from '#models/site/question'

export default class UsualQuestionsController {
  async store(ctx: HttpContext): Promise<void> {
    await Question.adoptUsual(ctx.staff.actor)
    returnToList(ctx, 'questions', 'content.questions.adopted')
  }
}
