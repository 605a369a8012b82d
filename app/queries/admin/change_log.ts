import type { DateTime } from 'luxon'
import i18nManager from '@adonisjs/i18n/services/main'
import type { ModelQueryBuilderContract } from '@adonisjs/lucid/types/model'
import Change from '#models/change'
import { inBatches } from '#support/database/batches'
import { searchForm, searchPattern, searchWords } from '#support/language/search'

type Filters = {
  q?: string
  type?: string
  id?: string
  from?: DateTime | null
  to?: DateTime | null
}

const BATCH_SIZE = 500

const SEARCHED = `concat_ws(' ', actor_name, action, subject_id, reason, before, after)`

/** The lines of the change log that match a search. */
export default class ChangeLog {
  constructor(private filters: Filters) {}

  /** Each word must be somewhere in the line, or in the name of its action in either language. */
  query(): ModelQueryBuilderContract<typeof Change> {
    const { q, type, id, from, to } = this.filters
    const query = Change.query()
    if (type) query.where('subjectType', type)
    if (id) query.where('subjectId', id)
    if (from) query.where('createdAt', '>=', from.toJSDate())
    if (to) query.where('createdAt', '<', to.plus(1000).toJSDate())
    for (const word of searchWords(q)) {
      query.whereRaw(`(normalize(${SEARCHED}, nfkc) ~* ? or action = any (?))`, [
        searchPattern(word),
        actionsNamed(searchForm(word)),
      ])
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
