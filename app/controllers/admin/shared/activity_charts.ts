import type { SalesOn, VotesAt } from '#queries/admin/period_activity'
import { columnChart, type ColumnChart } from '#support/column_chart'
import type { Formats } from '#support/language/formats'

export function activityCharts(
  { byHour, byDay }: { byHour: VotesAt[]; byDay: VotesAt[] },
  sales: SalesOn[],
  format: Formats
): Record<'hours' | 'days' | 'sales', ColumnChart> {
  const hours = byHour.map(({ time, free, paid }) => ({
    label: `${format.shortDate(time)} ${format.time(time)}`,
    tick: format.time(time),
    values: [free, paid],
  }))
  const day = ({ time }: VotesAt | SalesOn): Record<'label' | 'tick', string> => ({
    label: format.date(time),
    tick: format.shortDate(time),
  })

  return {
    hours: columnChart(hours),
    days: columnChart(byDay.map((it) => ({ ...day(it), values: [it.free, it.paid] }))),
    sales: columnChart(sales.map((it) => ({ ...day(it), values: [it.kept, it.returned] }))),
  }
}
