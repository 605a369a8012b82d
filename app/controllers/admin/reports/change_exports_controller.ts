import type { HttpContext } from '@adonisjs/core/http'
import ChangeLog from '#queries/admin/change_log'
import ChangeWords from '#support/language/change_words'
import { CSV_CONTENT_TYPE, csvStream, type Cell } from '#support/spreadsheets/csv'
import { changeFilterValidator } from '#validators/admin/changes'

const COLUMNS = ['number', 'time', 'who', 'what', 'code', 'subject', 'before', 'after', 'reason']

export default class ChangeExportsController {
  async show({ request, response, i18n }: HttpContext): Promise<void> {
    const log = new ChangeLog(await request.validateUsing(changeFilterValidator))
    const header = COLUMNS.map((column) => i18n.t(`changes.${column}`))
    response.header('Content-Type', CSV_CONTENT_TYPE)
    response.header('Content-Disposition', 'attachment; filename="changes.csv"')
    response.stream(csvStream(header, rowsOf(log, new ChangeWords(i18n))))
  }
}

async function* rowsOf(log: ChangeLog, words: ChangeWords): AsyncGenerator<Cell[]> {
  for await (const change of log.all()) {
    yield [
      change.id,
      change.createdAt.toFormat('yyyy-MM-dd HH:mm:ss'),
      change.actorName,
      words.action(change),
      change.action,
      words.subject(change),
      change.before && JSON.stringify(change.before),
      change.after && JSON.stringify(change.after),
      change.reason,
    ]
  }
}
