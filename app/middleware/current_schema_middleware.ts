import { Exception } from '@adonisjs/core/exceptions'
import type { HttpContext } from '@adonisjs/core/http'
import type { NextFn } from '@adonisjs/core/types/http'
import readiness, { PROBES } from '#operations/readiness'

/** A server whose schema is not the database's answers 503 rather than count a vote wrongly. */
export default class CurrentSchemaMiddleware {
  handle({ request }: HttpContext, next: NextFn): Promise<void> {
    if (!readiness.schemaMismatch || PROBES.includes(request.url())) return next()
    throw new Exception(readiness.schemaMismatch, { status: 503, code: 'E_SCHEMA_MISMATCH' })
  }
}
