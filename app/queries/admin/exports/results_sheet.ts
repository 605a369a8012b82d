import type { Sheet } from '#queries/admin/exports/sheet'
import Ranking from '#queries/ranking'
import { withWithdrawnLast } from '#support/ranks'

export const resultsSheet: Sheet = {
  columns: [
    'period',
    'rank',
    'number',
    'candidate',
    'total',
    'free',
    'paid_votes',
    'voided',
    'standing',
  ],

  async *rows({ periods, i18n }) {
    for (const period of periods) {
      const totals = await new Ranking(period.id).totals()
      const result = period.isCertified ? 'certified' : 'provisional'

      for (const { rank, number, name, votes, free, paid, voided } of withWithdrawnLast(totals)) {
        const standing = i18n.t(`exports.values.${rank ? result : 'withdrawn'}`)
        yield [period.name, rank, number, name, votes, free, paid, voided, standing]
      }
    }
  },
}
