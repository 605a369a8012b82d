import type { Difference } from '#services/catalogue/catalogue_edit'
import { writtenOut } from '#services/catalogue/documents'

/**
 * Something stored that a new document lacks. `place` is like `sessions[day1].venueKey`. For a field,
 * `holder` is the list of the row that held it, or '' for the document's own. A whole row has none.
 */
export type Removal = { place: string; value: string; holder?: string }

type Row = Record<string, any>

/** The lists of an event, each with the field that tells its rows apart. */
const IDENTITIES: Record<string, string> = { sessions: 'key', timeline: 'key', ticketTypes: 'name' }

/** What a field becomes when a file leaves it out. */
const DEFAULTS: Row = { allDay: false, displayOrder: 0, currency: 'JPY' }

export function removalsIn({ before, after }: Difference): Removal[] {
  return before && after ? lostFields(before, after, '', '') : []
}

function lostFields(before: Row, after: Row, prefix: string, holder: string): Removal[] {
  return Object.entries(before).flatMap(([field, value]) => {
    const place = prefix + field
    if (field in IDENTITIES) return lostRows(field, value, after[field])
    if (Array.isArray(value)) {
      const kept = new Set(after[field].map(keysIn))
      const gone = value.map(keysIn).filter((keys) => !kept.has(keys))
      return gone.length > 0 ? { place, value: gone.join(', '), holder } : []
    }
    const isEmpty = (it: unknown) => it === undefined || it === DEFAULTS[field]
    if (isEmpty(value) || !isEmpty(after[field])) return []
    return { place, value: shown(field, value), holder }
  })
}

function lostRows(list: string, before: Row[], after: Row[]): Removal[] {
  const identity = IDENTITIES[list]
  const kept = Map.groupBy(after, (row) => row[identity])
  return before.flatMap((row) => {
    const place = `${list}[${row[identity]}]`
    const successor = kept.get(row[identity])?.shift()
    if (successor) return lostFields(row, successor, `${place}.`, list)
    const name = [row.title ?? row.name, shown('startAt', row.startAt ?? row.startsAt)]
    return { place, value: name.filter(Boolean).join(' ') }
  })
}

/** A cast or a headline, as the keys that it names. */
function keysIn({ kind, key, personKey, groupKey, projectKey }: Row): string {
  return [kind && `${kind}:${key}`, personKey, groupKey, projectKey].filter(Boolean).join('/')
}

function shown(field: string, value: unknown): string {
  return String(JSON.parse(writtenOut({ [field]: value }))[field] ?? '').slice(0, 200)
}
