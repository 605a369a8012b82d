import type { HttpContext } from '@adonisjs/core/http'
import { returnToList } from '#controllers/admin/shared/content_lists'
import { editing } from '#controllers/admin/shared/editing'
import Question from '#models/site/question'
import { questionValidator } from '#validators/admin/site'

export default class QuestionsController {
  async index({ view }: HttpContext): Promise<string> {
    return view.render('pages/admin/questions/index', { questions: await Question.shown() })
  }

  create({ view }: HttpContext): Promise<string> {
    return view.render('pages/admin/questions/form', { question: new Question() })
  }

  async store(ctx: HttpContext): Promise<void> {
    const typed = await ctx.request.validateUsing(questionValidator)
    await new Question().merge(typed).add({ by: ctx.staff.actor })
    returnToList(ctx, 'questions', 'admin.saved')
  }

  async edit({ view, params }: HttpContext): Promise<string> {
    const question = await Question.findOrFail(params.id)
    return view.render('pages/admin/questions/form', { question })
  }

  async update(ctx: HttpContext): Promise<void> {
    const question = await Question.findOrFail(ctx.params.id)
    const typed = await ctx.request.validateUsing(questionValidator)
    await editing(ctx, question, () => question.revise(typed, { by: ctx.staff.actor }))
    returnToList(ctx, 'questions', 'admin.saved')
  }
}
