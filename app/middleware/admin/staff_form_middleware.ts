import { randomUUID } from 'node:crypto'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import app from '@adonisjs/core/services/app'
import BodyParserMiddleware from '@adonisjs/core/bodyparser_middleware'
import type { HttpContext } from '@adonisjs/core/http'
import type { NextFn } from '@adonisjs/core/types/http'
import ShieldMiddleware from '@adonisjs/shield/shield_middleware'
import bodyParserConfig from '#config/bodyparser'
import Refusal from '#exceptions/refusal'

declare module '@adonisjs/core/http' {
  interface HttpContext {
    /** How much the files of one request may hold together. Without it, files are not read. */
    uploadMegabytes?: number
  }
}

const MEGABYTE = 1024 * 1024

/** The parser turns a list of more than 20 fields into an object unless it is told otherwise. */
const config = {
  ...bodyParserConfig,
  form: { ...bodyParserConfig.form, queryString: { arrayLimit: 1000, parameterLimit: 20_000 } },
}
const bodyParser = new BodyParserMiddleware(config)
const shield = await app.container.make(ShieldMiddleware)

/** Reads the body and checks its CSRF token. Uploaded files last until the controller returns. */
export default class StaffFormMiddleware {
  async handle(ctx: HttpContext, next: NextFn): Promise<void> {
    const checked = () => shield.handle(ctx, next)
    const megabytes = ctx.uploadMegabytes
    if (!megabytes || !ctx.request.is(['multipart'])) return bodyParser.handle(ctx, checked)

    const tooLarge = () => new Refusal('admin.upload_too_large', { megabytes })
    // The extra megabyte is for the form's other fields.
    if (Number(ctx.request.header('content-length')) > (megabytes + 1) * MEGABYTE) throw tooLarge()

    const folder = await mkdtemp(join(tmpdir(), 'tiara-upload-'))
    try {
      await uploadParser(megabytes, folder).handle(ctx, checked)
    } catch (error) {
      throw (error as { status?: number }).status === 413 ? tooLarge() : error
    } finally {
      await rm(folder, { recursive: true, force: true, maxRetries: 3 })
    }
  }
}

function uploadParser(megabytes: number, folder: string): BodyParserMiddleware {
  return new BodyParserMiddleware({
    ...config,
    multipart: {
      ...config.multipart,
      autoProcess: true,
      types: ['multipart/form-data'],
      limit: megabytes * MEGABYTE,
      fieldsLimit: MEGABYTE,
      tmpFileName: () => join(folder, randomUUID()),
    },
  })
}
