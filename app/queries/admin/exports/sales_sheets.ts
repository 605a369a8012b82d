import type { Sheet } from '#queries/admin/exports/sheet'
import Sales, { FIGURES } from '#queries/admin/sales'

export const salesByDaySheet: Sheet = {
  columns: ['day', ...FIGURES],

  async *rows({ periodId }) {
    for (const row of await new Sales(periodId).byDay()) {
      yield [row.day, ...FIGURES.map((name) => row[name])]
    }
  },
}

export const salesByCandidateSheet: Sheet = {
  columns: ['period', 'number', 'candidate', ...FIGURES],

  async *rows({ periodId, i18n }) {
    for (const row of await new Sales(periodId).byCandidate()) {
      const candidate = row.name ?? i18n.t('exports.values.no_purchase')
      yield [row.period, row.number, candidate, ...FIGURES.map((name) => row[name])]
    }
  },
}
