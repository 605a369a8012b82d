import type { HttpContext } from '@adonisjs/core/http'
import type { Versioned } from '#controllers/admin/shared/editing'
import CatalogueEdit from '#services/catalogue/catalogue_edit'
import Directory from '#services/catalogue/directory'
import { LONGEST_WAIT } from '#services/catalogue/documents'
import { timeOf, type Instant } from '#support/time/instants'
import type { Edge } from '#support/time/typed_time'
import type { Reader } from '#validators/catalogue/documents'

/** Runs `save` with what the submitted form says, checked against the catalogue as it stands. */
export function savingForm<T, Result>(
  ctx: HttpContext,
  read: Reader<T>,
  fixed: object,
  save: (document: T, edit: CatalogueEdit) => Promise<Result>
): Promise<Result> {
  return CatalogueEdit.run(ctx.staff.actor, async (edit) => {
    const known = await Directory.knownKeys(edit.trx)
    const document = await read({ ...ctx.request.body(), ...fixed }, { i18n: ctx.i18n, known })
    const result = await save(document, edit)
    ctx.notify(ctx.i18n.t('admin.saved'))
    return result
  })
}

/** A document in the guise of a row, so that two people editing it do not overwrite each other. */
export function versioned(document: { key: string }): Versioned {
  return { $primaryKeyValue: document.key, $attributes: { document } }
}

/** A time as a field shows it, such that saving the field unchanged gives the same time. */
export function fieldTime(instant: Instant | undefined, edge: Edge = 'start'): string {
  if (instant === undefined) return ''
  const text = timeOf(instant).toFormat('yyyy-MM-dd HH:mm:ss')
  return edge === 'end' && text.endsWith('23:59:00') ? text : text.replace(/:00$/, '')
}

/** A session's doors or end. Near its start it is a time of day alone, and so moves with the start. */
export function fieldTimeBeside(start: Instant, instant: Instant | undefined, edge: Edge): string {
  const text = fieldTime(instant, edge)
  return text && Math.abs(instant! - start) <= LONGEST_WAIT ? text.split(' ')[1] : text
}
