import type { DateTime } from 'luxon'
import i18nManager from '@adonisjs/i18n/services/main'
import db from '@adonisjs/lucid/services/db'
import type { ModelQueryBuilderContract } from '@adonisjs/lucid/types/model'
import Change from '#models/change'
import { inBatches } from '#support/database/batches'
import { ROW_ID } from '#support/database/ids'
import { searchForm, searchPattern, searchWords } from '#support/language/search'

type Filters = {
  q?: string
  type?: string
  id?: string
  from?: DateTime | null
  to?: DateTime | null
}

const BATCH_SIZE = 500

const SEARCHED = `concat_ws(' ', actor_name, action, subject_id, reason, before, after,
  candidate_name, period_name)`

/** Her own log, or a period's, also has the lines about its entries, photos, purchases and groups. */
const CONCERNED: Record<string, string> = {
  candidates: 'candidate_id',
  voting_periods: 'period_id',
}

const ENGLISH_NAMES = `
  (select name_en from candidates where id = candidate_id) as candidate_name_en,
  (select name_en from voting_periods where id = period_id) as period_name_en`

const NAMED = `candidate_id in (
  select id from candidates where normalize(concat_ws('|', name, name_en, reading), nfkc) ~* :pattern)`

/** The lines of the change log that match a search. */
export default class ChangeLog {
  constructor(private filters: Filters) {}

  /** Each word must be somewhere in the line, in its candidate's names, or in its action's in either language. */
  query(): ModelQueryBuilderContract<typeof Change> {
    const { q, type, id, from, to } = this.filters
    const query = Change.query().select('*', db.raw(ENGLISH_NAMES))
    if (type && id && Object.hasOwn(CONCERNED, type) && ROW_ID.test(id)) {
      query.where(CONCERNED[type], id)
    } else {
      if (type) query.where('subjectType', type)
      if (id) query.where('subjectId', id)
    }
    if (from) query.where('createdAt', '>=', from.toJSDate())
    if (to) query.where('createdAt', '<', to.plus(1000).toJSDate())
    for (const word of searchWords(q)) {
      query.whereRaw(
        `(normalize(${SEARCHED}, nfkc) ~* :pattern or action = any (:actions) or ${NAMED})`,
        {
          pattern: searchPattern(word),
          actions: actionsNamed(searchForm(word)),
        }
      )
    }
    return query
  }

  /** Oldest first. */
  all(): AsyncGenerator<Change> {
    return inBatches<Change>(BATCH_SIZE, (last) =>
      this.query()
        .where('id', '>', last?.id ?? 0)
        .orderBy('id')
        .limit(BATCH_SIZE)
    )
  }
}

function actionsNamed(word: string): string[] {
  const prefix = 'changes.actions.'
  return ['ja', 'en']
    .flatMap((locale) => Object.entries(i18nManager.getTranslationsFor(locale)))
    .filter(([key, name]) => key.startsWith(prefix) && searchForm(name).includes(word))
    .map(([key]) => key.slice(prefix.length))
}
