import { readFileSync } from 'node:fs'
import type { HttpContext } from '@adonisjs/core/http'
import app from '@adonisjs/core/services/app'
import { PreparedBody } from '#support/prepared_body'

const script = new PreparedBody(
  readFileSync(app.makePath('resources/ledger/recount.mjs')),
  'text/javascript; charset=utf-8'
)

export default class RecountScriptsController {
  show(ctx: HttpContext): void {
    ctx.response.header('Cache-Control', 'public, max-age=60')
    ctx.response.header('Vary', 'Accept-Encoding')
    script.sendTo(ctx)
  }
}
