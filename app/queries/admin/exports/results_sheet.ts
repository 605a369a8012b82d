import type { Sheet } from '#queries/admin/exports/sheet'
import Ranking from '#queries/ranking'
import { localized } from '#support/language/locale'
import { withWithdrawnLast } from '#support/ranks'

/** A result cannot be cut by date, so a range chooses the periods that ran within it. */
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
    'certified_votes',
    'amendment',
  ],
  tellsResults: true,

  async *rows({ periods, range: { from, to }, secrecy, i18n }) {
    for (const period of periods) {
      if (secrecy.periodIds.includes(period.id)) continue
      if ((from && period.endsAt < from) || (to && period.startsAt > to)) continue
      const totals = await new Ranking(period.id).totals()
      const result = period.isCertified ? 'certified' : 'provisional'

      for (const row of withWithdrawnLast(totals)) {
        const { rank, number, votes, free, paid, voided } = row
        const [round, name] = [period, row].map((it) => localized(it, 'name', i18n.locale))
        const standing = i18n.t(`exports.values.${rank ? result : 'withdrawn'}`)
        const total = free + paid
        const certified = period.isCertified ? [votes, total - votes] : [null, null]
        yield [round, rank, number, name, total, free, paid, voided, standing, ...certified]
      }
    }
  },
}
