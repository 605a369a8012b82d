import { randomUUID } from 'node:crypto'
import { createWriteStream } from 'node:fs'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import type { HttpContext } from '@adonisjs/core/http'
import type { NextFn } from '@adonisjs/core/types/http'
import Refusal from '#exceptions/refusal'

const MEGABYTE = 1024 * 1024

/** Reads a form's files, of up to so many megabytes together. They last until the controller returns. */
export default class UploadsMiddleware {
  async handle({ request }: HttpContext, next: NextFn, megabytes: number): Promise<void> {
    const { multipart } = request
    if (!multipart) return next()

    const tooLarge = () => new Refusal('admin.upload_too_large', { megabytes })
    // The extra megabyte is for the form's other fields.
    if (Number(request.header('content-length')) > (megabytes + 1) * MEGABYTE) throw tooLarge()

    const folder = await mkdtemp(join(tmpdir(), 'tiara-upload-'))
    multipart.onFile('*', { deferValidations: true }, async (part, reportProgress) => {
      const tmpPath = join(folder, randomUUID())
      part.pause().on('data', reportProgress)
      await pipeline(part, createWriteStream(tmpPath)).catch((error) => multipart.abort(error))
      return { tmpPath }
    })
    try {
      await multipart.process({ limit: megabytes * MEGABYTE })
      await next()
    } catch (error) {
      throw (error as { status?: number }).status === 413 ? tooLarge() : error
    } finally {
      await rm(folder, { recursive: true, force: true, maxRetries: 3 })
    }
  }
}
