import type { HttpContext } from '@adonisjs/core/http'
import type { Infer } from '@vinejs/vine/types'
import { profileMessages, profileValidator } from '#validators/candidates'

/** A list is one box on the form, so what is wrong with an item is shown beside that box. */
export async function submittedProfile({
  request,
  i18n,
}: HttpContext): Promise<Infer<typeof profileValidator>> {
  const messagesProvider = profileMessages(i18n)
  const [error, values] = await profileValidator.tryValidate(request.body(), { messagesProvider })
  if (!error) return values

  for (const problem of error.messages) {
    const [list, index] = problem.field.split('.')
    if (index === undefined) continue
    const message = i18n.t('roster.form.in_item', {
      item: Number(index) + 1,
      message: problem.message,
    })
    Object.assign(problem, { field: list, message })
  }
  throw error
}
