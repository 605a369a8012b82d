import { readFile } from 'node:fs/promises'
import type { HttpContext } from '@adonisjs/core/http'

/** The bytes of the file that was chosen in a field, if one was. */
export async function uploaded(
  { request }: HttpContext,
  field: string
): Promise<Buffer | undefined> {
  const path = request.file(field)?.tmpPath
  return path ? readFile(path) : undefined
}
