import type { HttpContext } from '@adonisjs/core/http'
import type { Act } from '#models/change'

/** The act that `@admin.confirm({ preview })` sent. Without its digest it matches no preview. */
export function confirmed({ request, staff }: HttpContext): Act {
  const shown: unknown = request.input('shown')
  return { by: staff.actor, shown: typeof shown === 'string' ? shown : '' }
}
