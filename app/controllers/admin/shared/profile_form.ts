import type { HttpContext } from '@adonisjs/core/http'
import type { Infer } from '@vinejs/vine/types'
import CustomField, { withoutEmpty, type CustomValues } from '#models/custom_field'
import { NETWORK_NAMES, type Network } from '#services/candidates/social_links'
import { profileMessages, profileValidator } from '#validators/candidates'

type Submitted = Infer<typeof profileValidator>

/** A list is one box on the form, so what is wrong with an item is shown beside that box. */
export async function submittedProfile({
  request,
  i18n,
}: HttpContext): Promise<Omit<Submitted, Network> & { customValues: CustomValues }> {
  const messagesProvider = profileMessages(i18n)
  const [error, values] = await profileValidator.tryValidate(request.body(), { messagesProvider })
  if (!error) return { ...withLinksJoined(values), customValues: await customValuesIn(values) }

  for (const problem of error.messages) {
    const [list, index] = problem.field.split('.')
    if (index === undefined || list === 'customValues') continue
    const message = i18n.t('roster.form.in_item', {
      item: Number(index) + 1,
      message: problem.message,
    })
    Object.assign(problem, { field: list }, NETWORK_NAMES.includes(list) || { message })
  }
  throw error
}

function withLinksJoined(values: Submitted): Omit<Submitted, Network> {
  const { instagram, x, tiktok, youtube, facebook, socialLinks, ...others } = values
  const links = [instagram, x, tiktok, youtube, facebook, socialLinks].flat()
  return { ...others, socialLinks: [...new Set(links)] }
}

/** A form that was open while a field was deleted still sends it. */
async function customValuesIn({ customValues = {} }: Submitted): Promise<CustomValues> {
  const fields = await CustomField.inOrder()
  const keys = fields.flatMap((field) => field.keys)
  return withoutEmpty(Object.fromEntries(keys.map((key) => [key, customValues[key]])))
}
