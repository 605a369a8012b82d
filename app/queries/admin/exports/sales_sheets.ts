import type { Sheet } from '#queries/admin/exports/sheet'
import Sales, { FIGURES } from '#queries/admin/sales'
import { localized } from '#support/language/locale'

export const salesByDaySheet: Sheet = {
  columns: ['day', ...FIGURES],

  async *rows({ periodId, range }) {
    for (const row of await new Sales(periodId, range).byDay()) {
      yield [row.day, ...FIGURES.map((name) => row[name])]
    }
  },
}

export const salesByCandidateSheet: Sheet = {
  columns: ['period', 'number', 'candidate', ...FIGURES],

  async *rows({ periodId, range, secrecy, i18n }) {
    for (const row of await new Sales(periodId, range).byCandidate(secrecy)) {
      const nobody = row.period ? 'admin.secret_candidate' : 'exports.values.no_purchase'
      const candidate = localized(row, 'name', i18n.locale) ?? i18n.t(nobody)
      yield [
        localized(row, 'period', i18n.locale),
        row.number,
        candidate,
        ...FIGURES.map((name) => row[name]),
      ]
    }
  },
}
