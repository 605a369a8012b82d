import { Readable } from 'node:stream'
import type { HttpContext } from '@adonisjs/core/http'

export function sendLedger(
  { request, response }: HttpContext,
  pieces: AsyncIterable<string>
): void {
  response.header('Content-Type', 'application/jsonl; charset=utf-8')
  response.header('Content-Disposition', 'attachment; filename="ledger.jsonl"')
  response.header('Cache-Control', 'no-store')
  response.header('X-Robots-Tag', 'noindex')
  response.stream(Readable.from(request.intended() === 'HEAD' ? [] : pieces))
}
